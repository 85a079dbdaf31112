import { afterCommit, type Database, type Trx } from '../database/database.ts';
import { randomId, sha256 } from '../ids.ts';
import type { Bus } from '../news/bus.ts';
import { roomOf, rowOf, type Room, type Seat } from './room.ts';

type NewRoom = Pick<Room, 'kind' | 'deal' | 'rules' | 'endsWhenDone' | 'expiresAt'> &
  Partial<Pick<Room, 'id' | 'ownerId' | 'closesAt' | 'about'>>;
type SeatChanges = Partial<Omit<Seat, 'id' | 'roomId' | 'number' | 'version' | 'token'>>;

export const roomTopic = (roomId: string): string => `room/${roomId}`;

/** The room starts in its lobby. The host's key is not stored. */
export async function createRoom(trx: Trx, fields: NewRoom): Promise<{ room: Room; hostKey: string }> {
  const hostKey = randomId();
  const blank = { id: randomId(), ownerId: null, closesAt: null, about: {}, locked: false, marks: [] };
  const room: Room = { ...blank, ...fields, version: 1, phase: 'lobby', round: 1, hostKey: sha256(hostKey) };
  await trx.insertInto('rooms').values(rowOf(room)).execute();
  return { room, hostKey };
}

export async function readRoom(db: Database, id: string): Promise<Room | undefined> {
  const row = await db.selectFrom('rooms').selectAll().where('id', '=', id).executeTakeFirst();
  return row && roomOf(row);
}

/**
 * The first step of any change to a room or its seats. It raises the version, which makes every other change wait
 * for this transaction, and makes every process that shows the room read it again.
 */
export async function takeRoom(trx: Trx, bus: Bus, id: string): Promise<Room | undefined> {
  const row = await trx
    .updateTable('rooms')
    .set((column) => ({ version: column('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  afterCommit(trx, () => bus.publish(roomTopic(id), { type: 'changed' }));
  return row && roomOf(row);
}

/** Stores a room that `takeRoom` gave. */
export async function saveRoom(trx: Trx, room: Room): Promise<Room> {
  const { id, ...columns } = rowOf(room);
  await trx.updateTable('rooms').set(columns).where('id', '=', id).execute();
  return room;
}

export async function changeRoom(
  trx: Trx,
  bus: Bus,
  id: string,
  change: (room: Room) => Room,
): Promise<Room | undefined> {
  const room = await takeRoom(trx, bus, id);
  return room && saveRoom(trx, change(room));
}

/** Seats someone in a room that `createRoom` or `takeRoom` gave. The seat's token is not stored. */
export async function addSeat(
  trx: Trx,
  room: Room,
  fields: SeatChanges & Pick<Seat, 'name'>,
): Promise<{ seat: Seat; token: string }> {
  const token = randomId();
  const last = await trx
    .selectFrom('seats')
    .select('number')
    .where('roomId', '=', room.id)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const blank = { playerId: null, status: 'in', team: null, ready: 0, bot: null, timeFactor: '1' } as const;
  const number = (last?.number ?? 0) + 1;
  const seat: Seat = {
    ...blank,
    ...fields,
    id: randomId(),
    roomId: room.id,
    number,
    version: room.version,
    token: sha256(token),
  };
  await trx.insertInto('seats').values(seat).execute();
  return { seat, token };
}

/** Changes a seat of a room that `takeRoom` gave. Undefined if there is no such seat. */
export function changeSeat(
  trx: Trx,
  room: Room,
  number: number,
  changes: SeatChanges & { token?: string },
): Promise<Seat | undefined> {
  return trx
    .updateTable('seats')
    .set({ ...changes, version: room.version })
    .where((where) => where.and({ roomId: room.id, number }))
    .returningAll()
    .executeTakeFirst();
}

/** Gives the seat a new token. The device that has the old one loses the seat. */
export async function reissueSeat(trx: Trx, room: Room, number: number): Promise<string | undefined> {
  const token = randomId();
  return (await changeSeat(trx, room, number, { token: sha256(token) })) && token;
}

export function seatWith(db: Database, token: string): Promise<Seat | undefined> {
  return db.selectFrom('seats').selectAll().where('token', '=', sha256(token)).executeTakeFirst();
}

export async function roomHostedWith(db: Database, hostKey: string): Promise<Room | undefined> {
  const row = await db.selectFrom('rooms').selectAll().where('hostKey', '=', sha256(hostKey)).executeTakeFirst();
  return row && roomOf(row);
}

export async function deleteRoom(trx: Trx, bus: Bus, id: string): Promise<void> {
  const room = await takeRoom(trx, bus, id);
  if (room?.ownerId) {
    await trx
      .deleteFrom('holds')
      .where('playerId', '=', room.ownerId)
      .where('purpose', 'in', [`room/${id}`, `grant/${id}`])
      .execute();
  }
  await trx.deleteFrom('rooms').where('id', '=', id).execute();
}

/** Before a player is deleted. A cascade alone would tell no process that their rooms and seats are gone. */
export async function vacateRooms(trx: Trx, bus: Bus, playerId: string): Promise<void> {
  const owned = await trx.selectFrom('rooms').select('id').where('ownerId', '=', playerId).execute();
  for (const { id } of owned) await takeRoom(trx, bus, id);
  for (const seat of await trx.selectFrom('seats').selectAll().where('playerId', '=', playerId).execute()) {
    const room = await takeRoom(trx, bus, seat.roomId);
    if (room) await changeSeat(trx, room, seat.number, { playerId: null, name: '', status: 'removed' });
    await trx.deleteFrom('liveRuns').where('seatId', '=', seat.id).execute();
  }
}
