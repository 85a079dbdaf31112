import { aboutOf } from '#api/class-room.ts';
import type { ClassChange } from '#api/classes.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import type { Trx } from '../database/database.ts';
import { ended, started, withNextRound, withPause, type Room } from '../live/room.ts';
import { saveRoom } from '../live/rooms.ts';
import { finishDaily } from './daily.ts';
import { holdForRoom, noteRound, withAbout, type ClassDeal } from './deals.ts';
import { withDraw } from './draw.ts';
import { expiryAfter, isAhead, standingsFor } from './open.ts';
import { roundsOf } from './results.ts';
import { splitIntoTeams } from './seats.ts';

/** The room's content, read before the transaction that starts its round. */
interface Dealt {
  contentHash: string;
  content: GameTypes['content'];
}

async function withPlay(trx: Trx, room: Room, play: ClassChange['play'], now: number, dealt?: Dealt): Promise<Room> {
  if (play === 'end') return aboutOf(room).daily ? finishDaily(trx, room, now) : ended(room, now);
  if (!play || room.kind !== 'class') return room;
  const next = play === 'start' ? started(room, now) : withPause(room, play === 'pause', now);
  if (next.phase === room.phase) return withAbout(next, { pauses: next.marks });
  await noteRound(trx, next);
  // The host's other device may have changed the deal since its content was read.
  return dealt?.contentHash === next.deal.contentHash ? withDraw(trx, next, dealt.content, now) : next;
}

export async function changeClass(
  trx: Trx,
  before: Room,
  { locked = before.locked, rankBy = before.rules.rankBy, dueAt, play, ...settings }: ClassChange,
  now: number,
  dealt?: Dealt,
): Promise<Result<Record<string, never>, 'bad_date'>> {
  let room = withAbout({ ...before, locked }, settings);
  const { teams, ranksHidden } = aboutOf(room);
  room.rules = { ...room.rules, rankBy, standings: standingsFor(room.kind, ranksHidden) };
  if (dueAt !== undefined) {
    if (room.kind !== 'homework' || room.phase === 'ending' || !isAhead(dueAt, now)) return refuse('bad_date');
    // Closed homework opens again as the same round, so attempts and the report carry on.
    room = { ...room, phase: 'playing', endedAt: undefined, closesAt: dueAt, expiresAt: expiryAfter(dueAt) };
  }
  if (teams !== aboutOf(before).teams) await splitIntoTeams(trx, room, teams);
  await saveRoom(trx, await withPlay(trx, room, play, now, dealt));
  return ok({});
}

/** In the lobby it only changes the deal, so a repeat is harmless. */
export async function nextRound(
  trx: Trx,
  before: Room,
  vetted: ClassDeal | undefined,
  now: number,
): Promise<Result<Record<string, never>, 'still_playing' | 'forbidden'>> {
  if (before.kind !== 'class') return refuse('forbidden');
  // The room's own deal holds what was drawn for the last round.
  const whole = (await roundsOf(trx, before.id)).at(-1)?.deal ?? before.deal;
  const room = { ...withAbout(withNextRound(before, whole), { pauses: [] }), expiresAt: expiryAfter(now) };
  if (room.phase !== 'lobby') return refuse('still_playing');
  if (vetted) await holdForRoom(trx, room, vetted, now);
  await saveRoom(trx, vetted ? withAbout({ ...room, deal: vetted.deal }, { lengthMs: vetted.lengthMs }) : room);
  return ok({});
}
