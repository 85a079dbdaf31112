import { aboutOf, CODE_LENGTHS } from '#api/class-room.ts';
import type { Door, Knock } from '#api/classes.ts';
import type { NameRefusal } from '#api/names.ts';
import { range } from '#core/lists.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { transact, type Database, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { randomId, sha256 } from '../ids.ts';
import type { Room, Seat } from '../live/room.ts';
import { addSeat, changeSeat, readRoom, seatWith, takeRoom } from '../live/rooms.ts';
import { madeUpAlias } from '../players/aliases.ts';
import { addressKey, noteAddress, tryCode } from './codes.ts';
import { headOf } from './open.ts';
import { nameAmong, pupilsIn, smallestTeam } from './seats.ts';

const NICKNAMES_OFFERED = 12;

type DoorRefusal = 'no_such_code' | 'too_many_tries' | 'banned' | 'locked';

/** Both follow from the device's secret, so asking again gives the same seat, and no class learns of another. */
interface Visitor {
  token: string;
  device: string;
}

function visitorAt(roomId: string, { device, person }: Knock): Visitor {
  return { token: sha256(`${roomId}/${device}/${person}`).slice(0, 32), device: sha256(`${roomId}/${device}`) };
}

export async function codeOf(db: Database, roomId: string): Promise<string> {
  return (await db.selectFrom('classes').select('code').where('roomId', '=', roomId).executeTakeFirstOrThrow()).code;
}

async function isBanned(db: Database, roomId: string, { device }: Visitor): Promise<boolean> {
  const bans = db
    .selectFrom('classDevices')
    .innerJoin('seats', 'seats.id', 'classDevices.seatId')
    .select('seatId')
    .where('classDevices.roomId', '=', roomId)
    .where((where) => where.and({ device, status: 'banned' }));
  return Boolean(await bans.executeTakeFirst());
}

async function putOnDevice(trx: Trx, room: Room, seat: Seat, { token, device }: Visitor): Promise<void> {
  await changeSeat(trx, room, seat.number, { token: sha256(token) });
  await trx
    .insertInto('classDevices')
    .values({ seatId: seat.id, roomId: room.id, device })
    .onConflict((conflict) => conflict.column('seatId').doUpdateSet({ device }))
    .execute();
}

/** A seat that has played stays in the class: it may be a classmate's, who has lent their phone. */
async function takeOffDevice(trx: Trx, room: Room, { id, number }: Seat): Promise<void> {
  const hasPlayed = await trx.selectFrom('liveRuns').select('id').where('seatId', '=', id).limit(1).executeTakeFirst();
  await changeSeat(trx, room, number, { token: sha256(randomId()), ...(!hasPlayed && { status: 'removed' }) });
}

async function moveSeat(trx: Trx, room: Room, code: string, visitor: Visitor): Promise<Result<void, 'no_such_code'>> {
  const move = await trx.selectFrom('classMoves').selectAll().where('code', '=', code).executeTakeFirst();
  if (move?.usedBy === visitor.device) return ok(undefined);
  const seat = move && !move.usedBy && (await changeSeat(trx, room, move.seat, {}));
  if (!seat || seat.status !== 'in') return refuse('no_such_code');
  const earlier = await seatWith(trx, visitor.token);
  if (earlier && earlier.id !== seat.id) await takeOffDevice(trx, room, earlier);
  await putOnDevice(trx, room, seat, visitor);
  await trx.updateTable('classMoves').set({ usedBy: visitor.device }).where('code', '=', code).execute();
  return ok(undefined);
}

async function takeSeat(trx: Trx, room: Room, typed: string, visitor: Visitor): Promise<Result<void, NameRefusal>> {
  const known = await seatWith(trx, visitor.token);
  if (known?.status === 'in' || room.locked) return ok(undefined);
  const others = await pupilsIn(trx, room.id);
  const name = nameAmong(others, aboutOf(room).namesAreGiven ? madeUpAlias() : typed);
  if (!name.ok) return name;
  const fields = { name: name.value, team: smallestTeam(room, others), status: 'in' } as const;
  // Someone who was removed gets their old seat, so that leaving earns no fresh attempt.
  if (known) await changeSeat(trx, room, known.number, fields);
  else await putOnDevice(trx, room, (await addSeat(trx, room, fields)).seat, visitor);
  return ok(undefined);
}

/** Answers a code. With a name it also seats the device, as does a code that moves a seat. */
export function knockAt(services: Services, knock: Knock, ip: string): Promise<Result<Door, DoorRefusal>>;
export function knockAt(
  services: Services,
  knock: Knock,
  ip: string,
  name: string,
): Promise<Result<Door, DoorRefusal | NameRefusal>>;
export async function knockAt(services: Services, knock: Knock, ip: string, name?: string): Promise<Result<Door>> {
  const { db, bus } = services;
  const address = addressKey(services, ip);
  const found = await tryCode(services, knock, address);
  if (!found.ok) return found;
  const roomId = found.value;
  const visitor = visitorAt(roomId, knock);
  if (await isBanned(db, roomId, visitor)) return refuse('banned');

  const isMove = knock.code.length === CODE_LENGTHS.move;
  if (isMove || name !== undefined) {
    const seated = await transact(db, async (trx): Promise<Result<void>> => {
      const room = await takeRoom(trx, bus, roomId);
      if (!room) return refuse('no_such_code');
      await noteAddress(trx, roomId, address);
      return isMove ? moveSeat(trx, room, knock.code, visitor) : takeSeat(trx, room, name ?? '', visitor);
    });
    if (!seated.ok) return seated;
  }

  const room = await readRoom(db, roomId);
  if (!room) return refuse('no_such_code');
  const isIn = (await seatWith(db, visitor.token))?.status === 'in';
  if (!isIn && room.locked) return refuse('locked');
  return ok({
    ...headOf(room, await codeOf(db, roomId)),
    token: isIn ? visitor.token : undefined,
    namesAreGiven: aboutOf(room).namesAreGiven,
    nicknames: isIn ? [] : range(NICKNAMES_OFFERED).map(madeUpAlias),
  });
}
