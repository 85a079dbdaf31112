import type { Seed } from './random.ts';
import type { Result } from './result.ts';

/** What a run is played on. Boards and history group runs by its id. */
export interface Subject {
  /** Such as `electrical/1`, `2026-12-25` or `deck/<deck id>`. */
  id: string;
  title: string;
}

/** The types of one game, gathered so that generic code takes one parameter. All of them are plain JSON. */
export interface GameTypes {
  /** Everything that a run could deal. */
  content: { subject: Subject };
  options: unknown;
  state: unknown;
  action: { type: string };
  /** All that a player may see. */
  view: unknown;
  /** What just happened, for sound and motion. As public as the view. */
  event: { type: string };
  /** The few figures of a finished run that progress and statistics fold over. */
  summary: unknown;
}

export interface Step<T extends GameTypes> {
  state: T['state'];
  events: readonly T['event'][];
}

export interface Forecast<T extends GameTypes> {
  view: T['view'];
  events: readonly T['event'][];
  /** Something is due that no view can tell, such as the next question or the end. */
  needsServer: boolean;
}

export type Verdict = 'right' | 'wrong' | 'skipped';

/** A run with this in its division had a help that others lack, and stands on no board. */
export const UNRANKED = 'unranked';

export interface Outcome<Summary = unknown> {
  score: number;
  /** Boards compare these in turn, higher first. */
  rank: number[];
  /** The options that make runs incomparable, such as a mode. Each combination has a board of its own. */
  division: string[];
  /** In the order asked. An item asked twice is listed twice. */
  items: { id: string; verdict: Verdict }[];
  summary: Summary;
}

/**
 * A game is a pure function of its content, a seed and timed actions. Its time is game time in whole milliseconds:
 * the driver has already taken out pauses and stretched extra time. No function changes its arguments.
 */
export interface Rules<T extends GameTypes> {
  id: string;
  rulesVersion: number;
  /** The driver ends a run that reaches either. */
  limits: { actions: number; gameMs: number };
  start(content: T['content'], options: T['options'], seed: Seed): T['state'];
  /** Time passes. Advancing in two steps equals advancing in one. */
  advance(state: T['state'], toMs: number): Step<T>;
  /** Happens at the time last advanced to. */
  act(state: T['state'], action: T['action']): Result<Step<T>>;
  /** Ends the run where it stands, so that it has an outcome. */
  stop(state: T['state']): T['state'];
  /** Lists what may be seen. It never holds the key of an unanswered question. */
  view(state: T['state']): T['view'];
  /** Lets time pass in a view alone, for live play. Until it needs the server, it equals the view after `advance`. */
  forecast(view: T['view'], fromMs: number, toMs: number): Forecast<T>;
  /** The last view as live play needs it. A review is long, and holds keys that others have yet to answer. */
  withoutReview?(view: T['view']): T['view'];
  /** What an outcome would have if the run stopped now, where that is cheaper. Live play asks after every answer. */
  soFar?(state: T['state']): { score: number; items: readonly { verdict: Verdict }[] };
  /** Undefined until the run is over. */
  outcome(state: T['state']): Outcome<T['summary']> | undefined;
}

/** Negative when `a` ranks above `b`, so that sorting puts the best first. */
export function compareRanks(a: readonly number[], b: readonly number[]): number {
  for (const [index, figure] of a.entries()) {
    const difference = (b[index] ?? 0) - figure;
    if (difference !== 0) return difference;
  }
  return 0;
}

/** How a run did against one rival's. */
export function duelVerdict(own: readonly number[], rival: readonly number[]): 'won' | 'lost' | 'draw' {
  const order = compareRanks(own, rival);
  if (order === 0) return 'draw';
  return order < 0 ? 'won' : 'lost';
}

export function countRight(items: readonly { verdict: Verdict }[]): number {
  return items.filter(({ verdict }) => verdict === 'right').length;
}
