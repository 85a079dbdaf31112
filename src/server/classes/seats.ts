import { aboutOf, CODE_LENGTHS } from '#api/class-room.ts';
import type { SeatChange } from '#api/classes.ts';
import { LONGEST_NAME, type NameRefusal } from '#api/names.ts';
import { MINUTE_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { Database, Trx } from '../database/database.ts';
import type { Room, Seat } from '../live/room.ts';
import { changeSeat } from '../live/rooms.ts';
import { aliasKeyOf } from '../players/aliases.ts';
import { checkName } from '../players/names.ts';
import { freeCode } from './codes.ts';

const MOVE_MINUTES = 10;

export type Pupil = Pick<Seat, 'id' | 'number' | 'name' | 'team'>;

export function pupilsIn(db: Database, roomId: string, status: Seat['status'] = 'in'): Promise<Pupil[]> {
  return db
    .selectFrom('seats')
    .select(['id', 'number', 'name', 'team'])
    .where((where) => where.and({ roomId, status }))
    .orderBy('number')
    .execute();
}

/** A second Mai, or mai, becomes "Mai 2". */
export function nameAmong(others: readonly Pupil[], typed: string): Result<string, NameRefusal> {
  const checked = checkName(typed);
  if (!checked.ok) return checked;
  const taken = new Set(others.map(({ name }) => aliasKeyOf(name)));
  let name = checked.value;
  for (let number = 2; taken.has(aliasKeyOf(name)); number++) {
    const suffix = ` ${number}`;
    name = [...checked.value].slice(0, LONGEST_NAME - suffix.length).join('') + suffix;
  }
  return ok(name);
}

export function smallestTeam(room: Room, pupils: readonly Pupil[]): number | null {
  const sizes = range(aboutOf(room).teams).map((index) => pupils.filter(({ team }) => team === index + 1).length);
  return sizes.length > 0 ? sizes.indexOf(Math.min(...sizes)) + 1 : null;
}

export async function splitIntoTeams(trx: Trx, room: Room, teams: number): Promise<void> {
  for (const [index, { number }] of (await pupilsIn(trx, room.id)).entries())
    await changeSeat(trx, room, number, { team: teams > 0 ? (index % teams) + 1 : null });
}

export async function changePupil(
  trx: Trx,
  room: Room,
  { seat, name: typed, team, timeFactor, status }: SeatChange,
): Promise<Result<Record<string, never>, NameRefusal | 'not_found' | 'invalid'>> {
  if (team !== undefined && (team < 1 || team > aboutOf(room).teams))
    return refuse('invalid', 'team: there is no such team');
  const others = (await pupilsIn(trx, room.id)).filter(({ number }) => number !== seat);
  const name = typed === undefined ? ok(undefined) : nameAmong(others, typed);
  if (!name.ok) return name;
  const changes = { name: name.value, team, status, timeFactor: timeFactor && (`${timeFactor}` as const) };
  return (await changeSeat(trx, room, seat, changes)) ? ok({}) : refuse('not_found');
}

export async function offerMove(
  trx: Trx,
  { id: roomId }: Room,
  seat: number,
  now: number,
): Promise<Result<{ code: string; minutes: number }, 'not_found'>> {
  if (!(await pupilsIn(trx, roomId)).some(({ number }) => number === seat)) return refuse('not_found');
  await trx
    .deleteFrom('classMoves')
    .where((where) => where.and({ roomId, seat }))
    .execute();
  const code = await freeCode(CODE_LENGTHS.move, (offered) =>
    trx
      .insertInto('classMoves')
      .values({ code: offered, roomId, seat, expiresAt: now + MOVE_MINUTES * MINUTE_MS })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .executeTakeFirst(),
  );
  return ok({ code, minutes: MOVE_MINUTES });
}
