import { HOUR_MS } from '#core/calendar.ts';
import type { Skill } from '#games/play-bot.ts';
import { query } from '../database/database.ts';
import { withBotMoves } from './bots.ts';
import type { Engine } from './engine.ts';
import {
  draftOf,
  WINDOW,
  withOutage,
  withOwnAction,
  withRoomChanges,
  withTime,
  type Draft,
  type LiveRun,
} from './live-run.ts';
import type { Room, Seat } from './room.ts';
import { readRoom } from './rooms.ts';
import type { StoredRun } from './run-store.ts';

/** A process vouches for its players more often than this. */
const UNSEEN_MS = 12_000;
/** Players get this long to come back to a server that has just started, and to end their own runs at a round's end. */
const GRACE_MS = { afterStart: 30_000, afterEnd: 1500 };
/** An untimed or paused run can stay open for months. After an hour it is looked at only once in this many seconds. */
const DORMANT_EVERY_S = 300;

function carriedOn(engine: Engine, live: LiveRun, room: Room, seat: Seat, seenAt: number): Draft {
  const now = engine.services.now();
  const draft = draftOf(live);
  if (seat.bot)
    return withRoomChanges(
      withBotMoves(draft, JSON.parse(seat.bot) as Skill, (room.endedAt ?? now) - live.row.startedAt),
      room,
      seat,
      now,
    );
  const downMs = engine.downMs(live);
  const isTooLate = now - seenAt - downMs > (room.rules.absentMs ?? Infinity);
  // Someone who is gone ends where they stood: the time that nobody played costs them nothing.
  if (room.phase !== 'playing' || seat.status !== 'in' || isTooLate) return withOwnAction(draft, 0, { type: 'end' });
  // It ends only if it would be over for someone who came back now.
  const onReturn = withRoomChanges(withOutage(draft, room, { now, downMs }), room, seat, now);
  const due = withTime(onReturn, now - live.row.startedAt - WINDOW.behindMs);
  return due.run.outcome ? due : draft;
}

/** Gives the job that moves bots, and ends the runs that no process has on the line once their time is up. */
export function abandonedRunsJob(engine: Engine): () => Promise<void> {
  const { db, now } = engine.services;
  /** So that a run is not replayed every second. A stale one shows by its count of actions. */
  let known = new Map<string, LiveRun>();

  async function tend(stored: StoredRun, actionCount: number, kept: Map<string, LiveRun>): Promise<void> {
    const room = await readRoom(db, stored.roomId);
    const seat = await db.selectFrom('seats').selectAll().where('id', '=', stored.seatId).executeTakeFirst();
    if (!room || !seat || now() - (room.endedAt ?? 0) < GRACE_MS.afterEnd) return;
    const cached = known.get(stored.id);
    const live = cached?.run.actionCount === actionCount ? cached : await engine.runs.rebuild(stored);
    const draft = carriedOn(engine, live, room, seat, stored.seenAt);
    const isStored = (draft.added.length === 0 && !draft.run.outcome) || (await engine.save(draft, seat));
    if (isStored) kept.set(stored.id, draft);
  }

  return async () => {
    const unseenSince = now() - engine.startedAt < GRACE_MS.afterStart ? 0 : now() - UNSEEN_MS;
    const open = await query<StoredRun & { actionCount: number }>(
      db,
      `select "liveRuns".*, (select count(*) from "liveActions" where "runId" = "liveRuns".id) as "actionCount"
      from "liveRuns" join rooms on rooms.id = "liveRuns"."roomId" join seats on seats.id = "seatId"
      where outcome is null and (phase <> 'playing' or status <> 'in' or bot is not null
        or ("seenAt" < ? and ("seenAt" > ? or "seenAt" % ${DORMANT_EVERY_S} = ?)))`,
      [unseenSince, now() - HOUR_MS, Math.floor(now() / 1000) % DORMANT_EVERY_S],
    );
    const kept = new Map<string, LiveRun>();
    const results = await Promise.allSettled(open.map(({ actionCount, ...stored }) => tend(stored, actionCount, kept)));
    known = kept;
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) throw failure.reason;
  };
}
