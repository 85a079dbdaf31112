import { query, transact } from '../database/database.ts';
import type { Engine } from './engine.ts';
import { ended, roomOf, type Room } from './room.ts';
import { changeRoom, deleteRoom, saveRoom, takeRoom } from './rooms.ts';
import type { LiveTables } from './tables.ts';

/** A round does not wait longer than this for someone who has not started. */
const WAIT_FOR_STARTERS_MS = 30_000;

/** Seats that have no run in the round. */
function idleSeats({ services: { db } }: Engine, { id, round }: Room) {
  return db
    .selectFrom('seats')
    .selectAll()
    .where((where) => where.and({ roomId: id, status: 'in' }))
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('liveRuns').select('liveRuns.id').whereRef('seatId', '=', 'seats.id').where('round', '=', round),
        ),
      ),
    );
}

async function settle({ services: { db, bus, hooks, now } }: Engine, { id, round }: Room): Promise<void> {
  await transact(db, async (trx) => {
    const room = await takeRoom(trx, bus, id);
    const runs = await trx
      .selectFrom('liveRuns')
      .selectAll()
      .where((where) => where.and({ roomId: id, round }))
      .execute();
    const isOpen = room?.round === round && (room.phase === 'playing' || room.phase === 'ending');
    if (!isOpen || runs.some(({ outcome }) => outcome === null)) return;
    const settled = await saveRoom(trx, { ...ended(room, now()), phase: 'results' });
    for (const hook of hooks.roundSettled) await hook(trx, settled, runs);
  });
}

async function moveOn(engine: Engine, room: Room, hasOpenRun: boolean): Promise<void> {
  const { db, bus, now } = engine.services;
  const cutOff = (current: Room): Room =>
    current.closesAt !== null && current.closesAt <= now() ? ended(current, current.closesAt) : current;
  const isEarly = now() - (room.startsAt ?? 0) < WAIT_FOR_STARTERS_MS;
  const isAwaited = async (): Promise<boolean> =>
    room.phase === 'playing' && isEarly && Boolean(await idleSeats(engine, room).limit(1).executeTakeFirst());
  if (cutOff(room) !== room) await transact(db, (trx) => changeRoom(trx, bus, room.id, cutOff));
  else if (!hasOpenRun && !(await isAwaited())) await settle(engine, room);
  else if (room.phase === 'playing' && isEarly) {
    for (const seat of await idleSeats(engine, room).where('bot', 'is not', null).execute())
      await engine.runs.begin(room, seat, 1);
  }
}

/** Starts bots, cuts off rounds at their time, and gives the results of those in which no run is left. */
export async function moveRoundsOn(engine: Engine): Promise<void> {
  const { app, db, now } = engine.services;
  const rows = await query<LiveTables['rooms'] & { hasOpenRun: boolean | number }>(
    db,
    `select *, exists (select 1 from "liveRuns" where "roomId" = rooms.id and outcome is null) as "hasOpenRun" from rooms
    where phase in ('playing', 'ending') and (phase = 'ending' or "closesAt" <= ? or "endsWhenDone" = 1)`,
    [now()],
  );
  for (const { hasOpenRun, ...row } of rows) {
    // One room's fault must not hold up the others.
    await moveOn(engine, roomOf(row), Boolean(hasOpenRun)).catch((error: unknown) =>
      app.log.error({ err: error }, 'a round could not be moved on'),
    );
  }
}

export async function deleteExpiredRooms({ services: { db, bus, now } }: Engine): Promise<void> {
  for (const { id } of await db.selectFrom('rooms').select('id').where('expiresAt', '<', now()).execute()) {
    await transact(db, (trx) => deleteRoom(trx, bus, id));
  }
}
