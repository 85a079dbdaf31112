import type { MatchAbout, MatchKind } from '#api/matches.ts';
import type { PlayerCard } from '#api/values.ts';
import { DAY_MS } from '#core/calendar.ts';
import { afterCommit, type Database, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { roomOf, type Room, type RoomDeal, type RoomRules, type Seat } from '../live/room.ts';
import { addSeat, changeSeat, createRoom, deleteRoom, takeRoom } from '../live/rooms.ts';
import { tell } from '../news/tell.ts';
import type { MatchTables } from './tables.ts';

export const ROOM_KIND = 'match';
export const SEATS = 2;
export const RETURN_WITHIN_MS = 30_000;
/** The engine deletes the room then, should it never be found stale. */
export const LONGEST_LIFE_MS = DAY_MS;

const RULES: RoomRules = {
  attempts: 1,
  outageMs: RETURN_WITHIN_MS,
  // A player is vouched for every five seconds, so they may have been there that much longer than is known.
  absentMs: RETURN_WITHIN_MS + 5000,
  standings: 'all',
  rankBy: 'score',
};

export type Member = MatchTables['matchPlayers'];

/** A match that this transaction has to itself. */
export interface Match {
  room: Room;
  seats: Seat[];
  members: Member[];
}

export const aboutOf = (room: Room): MatchAbout => room.about as MatchAbout;

export async function matchIn(trx: Trx, room: Room): Promise<Match> {
  const seats = await trx
    .selectFrom('seats')
    .selectAll()
    .where((where) => where.and({ roomId: room.id, status: 'in' }))
    .execute();
  return {
    room,
    seats,
    members: await trx.selectFrom('matchPlayers').selectAll().where('roomId', '=', room.id).execute(),
  };
}

export async function takeMatch({ bus }: Services, trx: Trx, id: string): Promise<Match | undefined> {
  const room = await takeRoom(trx, bus, id);
  return room && matchIn(trx, room);
}

/** Undefined, with the room untouched, for someone who is not in it. */
export async function takeOwnMatch(
  services: Services,
  trx: Trx,
  roomId: string,
  playerId: string,
): Promise<(Match & { own: Member }) | undefined> {
  const isIn = await trx
    .selectFrom('matchPlayers')
    .select('seat')
    .where((where) => where.and({ roomId, playerId }))
    .executeTakeFirst();
  const match = isIn && (await takeMatch(services, trx, roomId));
  const own = match?.members.find((member) => member.playerId === playerId);
  return match && own && { ...match, own };
}

export async function changeMember(trx: Trx, { roomId, playerId }: Member, changes: Partial<Member>): Promise<void> {
  await trx
    .updateTable('matchPlayers')
    .set(changes)
    .where((where) => where.and({ roomId, playerId }))
    .execute();
}

export function hasFreeSeat({ room, seats }: Match): boolean {
  return room.phase === 'lobby' && seats.length < SEATS;
}

/** Seats a player, and tells whoever was waiting. */
export async function join({ bus, now }: Services, trx: Trx, match: Match, { id, alias }: PlayerCard): Promise<string> {
  const roomId = match.room.id;
  const { seat } = await addSeat(trx, match.room, { name: alias, playerId: id });
  await trx
    .insertInto('matchPlayers')
    .values({ roomId, playerId: id, seat: seat.number, seenAt: now(), minutesAheadOfUtc: 0 })
    .execute();
  for (const { playerId } of match.members)
    afterCommit(trx, () => tell(bus, playerId, { type: 'match-found', id: roomId, other: { id, alias } }));
  return roomId;
}

interface Opening {
  kind: MatchKind;
  deal: RoomDeal;
  queueKey?: string;
  inviteKey?: string;
  /** Whoever holds content that is not built in. */
  ownerId?: string;
}

/** Opens a match with this player in it, and gives its id. */
export async function openMatch(services: Services, trx: Trx, player: PlayerCard, opening: Opening): Promise<string> {
  const { kind, deal, queueKey, inviteKey, ownerId = null } = opening;
  const createdAt = services.now();
  const about: MatchAbout = { kind, options: deal.options as MatchAbout['options'], inviteKey, wins: {} };
  const expiresAt = createdAt + LONGEST_LIFE_MS;
  const { room } = await createRoom(trx, {
    kind: ROOM_KIND,
    deal,
    rules: RULES,
    endsWhenDone: 1,
    expiresAt,
    about,
    ownerId,
  });
  await trx.insertInto('matches').values({ roomId: room.id, queueKey, inviteKey, createdAt }).execute();
  return join(services, trx, { room, seats: [], members: [] }, player);
}

/** Frees a seat in the lobby. Whoever stays waits again, unless the deck was the leaver's. */
export async function leaveLobby({ bus }: Services, trx: Trx, match: Match, playerId: string): Promise<void> {
  const { room, members } = match;
  if (room.phase !== 'lobby' || !members.some((member) => member.playerId === playerId)) return;
  if (members.length === 1 || room.ownerId === playerId) return deleteRoom(trx, bus, room.id);
  // Nobody is ready for a partner whom they have not seen.
  for (const member of members)
    await changeSeat(trx, room, member.seat, member.playerId === playerId ? { status: 'removed' } : { ready: 0 });
  await trx
    .deleteFrom('matchPlayers')
    .where((where) => where.and({ roomId: room.id, playerId }))
    .execute();
}

/** The player's matches that have no result yet, the newest first. */
export async function openMatchesOf(
  db: Database,
  playerId: string,
): Promise<{ room: Room; queueKey: string | null }[]> {
  const rows = await db
    .selectFrom('matchPlayers')
    .innerJoin('matches', 'matches.roomId', 'matchPlayers.roomId')
    .innerJoin('rooms', 'rooms.id', 'matches.roomId')
    .selectAll('rooms')
    .select('queueKey')
    .where('playerId', '=', playerId)
    .where('phase', '!=', 'results')
    .orderBy('createdAt', 'desc')
    .execute();
  return rows.map(({ queueKey, ...row }) => ({ room: roomOf(row), queueKey }));
}
