import { advanceRun, applyAction, isClockAction, startRun, type Run, type TimedAction } from '#core/driver.ts';
import { itemAt } from '#core/lists.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import type { RunFile } from '#core/run-record.ts';

/** A move is shown as taken for this long before it happens, so that the eye finds it. */
const LEAD_MS = { timed: 300, untimed: 2500 };
/** In a game without a clock, how long someone thought is not worth watching. Each answer shows for this long. */
const REVEAL_MS = 3500;

/** The run at its start, after one of its actions, or at its end. */
interface Moment {
  /** On the timeline, which leaves out pauses. */
  ms: number;
  run: Run<GameTypes>;
  cause?: TimedAction;
}

export interface Timeline {
  rules: Rules<GameTypes>;
  moments: Moment[];
  lengthMs: number;
  leadMs: number;
}

/** A place on a timeline. `passed` is the index of the last moment at or before it. */
export interface Place {
  ms: number;
  passed: number;
  run: Run<GameTypes>;
}

/** Replays a finished run once and keeps each moment, so that seeking never starts from the beginning. */
export function timelineOf(rules: Rules<GameTypes>, file: RunFile, timed: boolean): Result<Timeline, 'damaged'> {
  const leadMs = LEAD_MS[timed ? 'timed' : 'untimed'];
  let last: Moment = { ms: 0, run: startRun(rules, file) };
  const moments = [last];
  function add(run: Run<GameTypes>, cause?: TimedAction): void {
    const { clock, nowMs } = last.run;
    const playedMs = clock.paused ? 0 : Math.max(0, run.nowMs - Math.max(nowMs, clock.sinceMs));
    const steadyMs = cause && !isClockAction(cause.action) ? leadMs + (last.ms > 0 ? REVEAL_MS : 0) : 0;
    last = { ms: last.ms + (timed ? playedMs : steadyMs), run, cause };
    moments.push(last);
  }

  for (const action of file.actions) {
    const applied = applyAction(rules, last.run, action);
    if (!applied.ok) return refuse('damaged');
    add(applied.value.run, action);
  }
  if (!last.run.outcome) add(advanceRun(rules, last.run, file.clockMs).run);
  return last.run.outcome ? ok({ rules, moments, lengthMs: last.ms, leadMs }) : refuse('damaged');
}

/** What was left out of the stretch before a moment lies at its start, so the run's clock is counted from its end. */
function runMsAt({ moments }: Timeline, passed: number, ms: number): number {
  const next = moments[passed + 1];
  return next ? next.run.nowMs - Math.ceil(next.ms - ms) : 0;
}

export function seek(timeline: Timeline, ms: number): Place {
  const passed = timeline.moments.findLastIndex((moment) => moment.ms <= ms);
  const { run } = itemAt(timeline.moments, passed);
  return { ms, passed, run: advanceRun(timeline.rules, run, runMsAt(timeline, passed, ms)).run };
}

/** Goes on to a later place, and tells what happened on the way. */
export function playOn(timeline: Timeline, from: Place, ms: number): Place & { events: GameTypes['event'][] } {
  const { rules, moments } = timeline;
  const events: GameTypes['event'][] = [];
  let { passed, run } = from;
  for (let next = moments[passed + 1]; next && next.ms <= ms; next = moments[++passed + 1]) {
    const step = next.cause ? applyAction(rules, run, next.cause) : ok(advanceRun(rules, run, next.run.nowMs));
    if (step.ok) events.push(...step.value.events);
    run = next.run;
  }
  const rest = advanceRun(rules, run, runMsAt(timeline, passed, ms));
  return { ms, passed, run: rest.run, events: [...events, ...rest.events] };
}

/** The player's move that is about to happen. */
export function comingMove({ moments, leadMs }: Timeline, { ms, passed }: Place): GameTypes['action'] | undefined {
  const next = moments[passed + 1];
  const action = next && next.ms - ms <= leadMs ? next.cause?.action : undefined;
  return action && !isClockAction(action) ? action : undefined;
}
