import type { Selectable } from 'kysely';
import type { Progress, RunView } from '#api/live.ts';
import { advanceRun, applyAction, isClockAction, type Run, type TimedAction, type TimeFactor } from '#core/driver.ts';
import { clamp } from '#core/maths.ts';
import type { Seed } from '#core/random.ts';
import { ok, type Result } from '#core/result.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import type { Game } from '#games/game.ts';
import type { Room, RoomDeal, Seat } from './room.ts';
import type { LiveTables } from './tables.ts';

/** A client's time is moved into this window around the server's. It trails by the network's delay. */
export const WINDOW = { behindMs: 3000, aheadMs: 250 };

export type RunRow = Omit<Selectable<LiveTables['liveRuns']>, 'deal' | 'outcome'> & { deal: RoomDeal & { seed: Seed } };

/** A run as far as it is stored, or as far as it is about to be. Nothing changes one: each step gives another. */
export interface LiveRun {
  row: RunRow;
  game: Game;
  rules: Rules<GameTypes>;
  run: Run<GameTypes>;
  /** How many of the actions are the player's. */
  taken: number;
  /** How many of the room's pause marks are behind it. */
  marks: number;
  outageMs: number;
  /** What the player's last action brought, for when it is sent again. */
  lastEvents: readonly unknown[];
}

/** A run with what has happened to it since it was last stored. */
export interface Draft extends LiveRun {
  added: TimedAction[];
  events: readonly unknown[];
}

export function draftOf({ row, game, rules, run, taken, marks, outageMs, lastEvents }: LiveRun): Draft {
  return { row, game, rules, run, taken, marks, outageMs, lastEvents, added: [], events: [] };
}

export function withTime(draft: Draft, toMs: number): Draft {
  const { run, events } = advanceRun(draft.rules, draft.run, toMs);
  return Object.assign(draftOf(draft), { run, added: draft.added, events: [...draft.events, ...events] });
}

export function withAction(draft: Draft, timed: TimedAction): Result<Draft> {
  const applied = applyAction(draft.rules, draft.run, timed);
  if (!applied.ok) return applied;
  const { run, events } = applied.value;
  const next = draftOf(draft);
  next.run = run;
  next.added = draft.added.length > 0 ? [...draft.added, timed] : [timed];
  next.events = draft.events.length > 0 ? [...draft.events, ...events] : events;
  const { action } = timed;
  if (!isClockAction(action)) {
    next.taken++;
    next.lastEvents = events;
  } else if (action.type === 'outage') next.outageMs += action.forMs - (action.downMs ?? 0);
  if (action.type === 'pause' || action.type === 'resume') next.marks++;
  return ok(next);
}

/** An action of the server's own. If the run's time is up by then, it just ends. */
export function withOwnAction(draft: Draft, wantedAt: number, action: TimedAction['action']): Draft {
  const at = Math.max(wantedAt, draft.run.nowMs);
  const applied = withAction(draft, { at, action });
  return applied.ok ? applied.value : withTime(draft, at);
}

/** The time at which a client's message takes effect. */
export function timeOf({ row, run }: LiveRun, claimed: number, now: number): number {
  const serverMs = now - row.startedAt;
  return Math.max(clamp(claimed, serverMs - WINDOW.behindMs, serverMs + WINDOW.aheadMs), run.nowMs, run.clock.sinceMs);
}

function withMark(draft: Draft, mark: number): Draft {
  return withOwnAction(draft, mark - draft.row.startedAt, { type: draft.marks % 2 === 0 ? 'pause' : 'resume' });
}

/**
 * Stops the game's time for as much of an absence as the room allows. A pause in it uses up none of that, and time
 * that the server was down is always given back.
 */
export function withOutage(
  before: Draft,
  { rules, marks }: Room,
  { lostAt = 0, now, downMs }: { lostAt?: number; now: number; downMs: number },
): Draft {
  let downLeftMs = downMs;
  function stoppedUntil(draft: Draft, until: number): Draft {
    const { nowMs, clock, outcome } = draft.run;
    const from = Math.max(lostAt, nowMs, clock.sinceMs);
    const allowedMs = Math.max(0, rules.outageMs - draft.outageMs) + downLeftMs;
    const forMs = Math.min(until - draft.row.startedAt - from, allowedMs);
    if (forMs <= 0 || clock.paused || outcome) return draft;
    const down = Math.min(downLeftMs, forMs);
    downLeftMs -= down;
    return withOwnAction(draft, from, { type: 'outage', forMs, ...(down > 0 && { downMs: down }) });
  }
  let draft = before;
  for (const mark of marks.slice(before.marks)) draft = withMark(stoppedUntil(draft, mark), mark);
  return stoppedUntil(draft, now);
}

/** Brings in what the host did meanwhile: pauses, extra time, a removal, the end. */
export function withRoomChanges(before: Draft, room: Room, seat: Seat, now: number): Draft {
  const { startedAt, round } = before.row;
  let draft = before;
  if (draft.run.outcome) return draft;
  if (room.round !== round) return withOwnAction(draft, 0, { type: 'end' });
  for (const mark of room.marks.slice(draft.marks)) draft = withMark(draft, mark);
  const factor = Number(seat.timeFactor) as TimeFactor;
  if (factor !== draft.run.clock.factor) draft = withOwnAction(draft, now - startedAt, { type: 'extra-time', factor });
  const endedAt = seat.status === 'in' ? room.endedAt : now;
  return endedAt === undefined ? draft : withOwnAction(draft, endedAt - startedAt, { type: 'end' });
}

export function progressOf({ rules, run }: LiveRun, seat: number): Progress {
  const { score = 0, items = [] } =
    rules.soFar?.(run.state) ?? run.outcome ?? rules.outcome(rules.stop(run.state)) ?? {};
  let right = 0;
  let answered = 0;
  let streak = 0;
  for (const { verdict } of items) {
    if (verdict === 'skipped') continue;
    answered++;
    right += Number(verdict === 'right');
    streak = verdict === 'right' ? streak + 1 : 0;
  }
  return [seat, score, right, answered, streak, run.outcome ? 1 : 0];
}

/** Lists what the player may see. */
export function viewOfRun({ row, rules, run, taken }: LiveRun, now: number): RunView {
  return {
    id: row.id,
    origin: { kind: 'room', id: row.roomId },
    rulesVersion: rules.rulesVersion,
    attempt: row.attempt,
    nowMs: now - row.startedAt,
    at: run.nowMs,
    clock: run.clock,
    taken,
    view: rules.withoutReview?.(rules.view(run.state)) ?? rules.view(run.state),
    outcome: run.outcome,
  };
}
