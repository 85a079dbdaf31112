import type { Seed } from './random.ts';
import { ok, refuse, type Result } from './result.ts';
import type { GameTypes, Outcome, Rules } from './rules.ts';

export const TIME_FACTORS = [1, 1.5, 2] as const;
export type TimeFactor = (typeof TIME_FACTORS)[number];

/** Actions that every game has. The driver handles them, so a game's own actions use other type names. */
export type ClockAction =
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'extra-time'; factor: TimeFactor }
  /** `downMs` is the part of it for which the server was down. */
  | { type: 'outage'; forMs: number; downMs?: number }
  | { type: 'end' };

export interface TimedAction<T extends GameTypes = GameTypes> {
  /** Whole milliseconds on the run's clock, which starts at 0 and never goes back. */
  at: number;
  action: T['action'] | ClockAction;
}

export interface RunOutcome<Summary = unknown> extends Outcome<Summary> {
  endedEarly: boolean;
  /** The most extra time that the run had. Each factor has its own boards. */
  timeFactor: TimeFactor;
}

/** Maps the run's clock to game time: from `sinceMs` on, game time grows from `gameMs`. */
export interface GameClock {
  sinceMs: number;
  gameMs: number;
  paused: boolean;
  factor: TimeFactor;
  largestFactor: TimeFactor;
}

export interface Run<T extends GameTypes> {
  state: T['state'];
  nowMs: number;
  clock: GameClock;
  actionCount: number;
  /** Undefined but never missing, since V8 reads objects of one shape faster. */
  outcome: RunOutcome<T['summary']> | undefined;
}

export interface RunStep<T extends GameTypes> {
  run: Run<T>;
  events: readonly T['event'][];
}

export interface Deal<T extends GameTypes> {
  content: T['content'];
  options: T['options'];
  seed: Seed;
}

export function startRun<T extends GameTypes>(rules: Rules<T>, { content, options, seed }: Deal<T>): Run<T> {
  return {
    state: rules.start(content, options, seed),
    nowMs: 0,
    clock: { sinceMs: 0, gameMs: 0, paused: false, factor: 1, largestFactor: 1 },
    actionCount: 0,
    outcome: undefined,
  };
}

export function gameTimeAt(clock: GameClock, runMs: number): number {
  if (clock.paused || runMs <= clock.sinceMs) return clock.gameMs;
  return clock.gameMs + Math.floor((runMs - clock.sinceMs) / clock.factor);
}

export function advanceRun<T extends GameTypes>(rules: Rules<T>, run: Run<T>, toMs: number): RunStep<T> {
  if (run.outcome || toMs <= run.nowMs) return { run, events: [] };
  const gameMs = Math.min(gameTimeAt(run.clock, toMs), rules.limits.gameMs);
  const step = rules.advance(run.state, gameMs);
  const next = { state: step.state, nowMs: toMs, clock: run.clock, actionCount: run.actionCount, outcome: undefined };
  return { run: settled(rules, next, gameMs === rules.limits.gameMs), events: step.events };
}

/** Advances to the action's time and applies it. A refused action leaves the run as it was. */
export function applyAction<T extends GameTypes>(
  rules: Rules<T>,
  before: Run<T>,
  { at, action }: TimedAction<T>,
): Result<RunStep<T>> {
  if (!Number.isSafeInteger(at) || at < before.nowMs) return refuse('time_went_back');
  const advanced = advanceRun(rules, before, at);
  if (advanced.run.outcome) return refuse('run_is_over');
  const { state, nowMs, clock } = advanced.run;
  const run = { state, nowMs, clock, actionCount: before.actionCount + 1, outcome: undefined };
  let { events } = advanced;
  if (isClockAction(action)) {
    const changed = changeClock(clock, action, at);
    if (!changed.ok) return changed;
    run.clock = changed.value;
  } else {
    if (clock.paused || at < clock.sinceMs) return refuse('paused');
    const acted = rules.act(state, action);
    if (!acted.ok) return acted;
    run.state = acted.value.state;
    events = events.length > 0 ? [...events, ...acted.value.events] : acted.value.events;
  }
  const mustEnd = action.type === 'end' || run.actionCount >= rules.limits.actions;
  return ok({ run: settled(rules, run, mustEnd), events });
}

const CLOCK_ACTION_TYPES = new Set<string>(['pause', 'resume', 'extra-time', 'outage', 'end']);

export function isClockAction(action: { type: string }): action is ClockAction {
  return CLOCK_ACTION_TYPES.has(action.type);
}

function changeClock(before: GameClock, action: ClockAction, at: number): Result<GameClock> {
  const clock = { ...before, gameMs: gameTimeAt(before, at), sinceMs: Math.max(at, before.sinceMs) };
  switch (action.type) {
    case 'pause':
      return clock.paused ? refuse('paused') : ok({ ...clock, paused: true });
    case 'resume':
      return clock.paused ? ok({ ...clock, paused: false }) : refuse('not_paused');
    case 'extra-time': {
      const largestFactor = action.factor > clock.largestFactor ? action.factor : clock.largestFactor;
      return ok({ ...clock, factor: action.factor, largestFactor });
    }
    case 'outage':
      return ok({ ...clock, sinceMs: Math.max(clock.sinceMs, at + action.forMs) });
    case 'end':
      return ok(clock);
  }
}

/** The run with its outcome, if it has one by now. */
function settled<T extends GameTypes>(rules: Rules<T>, run: Run<T>, mustEnd: boolean): Run<T> {
  const ownOutcome = rules.outcome(run.state);
  if (!ownOutcome && !mustEnd) return run;
  const state = ownOutcome ? run.state : rules.stop(run.state);
  const outcome = ownOutcome ?? rules.outcome(state);
  const { nowMs, clock, actionCount } = run;
  return {
    state,
    nowMs,
    clock,
    actionCount,
    outcome: outcome && { ...outcome, endedEarly: !ownOutcome, timeFactor: clock.largestFactor },
  };
}

/** Rebuilds a run from its log. This one path serves resuming, checking and watching a run again. */
export function replayRun<T extends GameTypes>(
  rules: Rules<T>,
  deal: Deal<T>,
  actions: readonly TimedAction<T>[],
  untilMs: number,
): Result<Run<T>, 'impossible_action'> {
  let run = startRun(rules, deal);
  for (const [index, timed] of actions.entries()) {
    const applied = applyAction(rules, run, timed);
    if (!applied.ok) return refuse('impossible_action', `action ${index + 1} (${timed.action.type}): ${applied.code}`);
    run = applied.value.run;
  }
  return ok(advanceRun(rules, run, untilMs).run);
}
