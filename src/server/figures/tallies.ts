import { PACE_BOUNDS_SECONDS, VISIT_BOUNDS_MINUTES } from '#api/figure-scales.ts';
import type { Visit } from '#api/figures.ts';
import { isClockAction, type TimedAction } from '#core/driver.ts';
import { groupBy } from '#core/lists.ts';
import type { Game } from '#games/game.ts';
import { gameById } from '#games/registry.ts';
import type { TrustedRun } from '../runs/keep.ts';

type CountedRun = Pick<TrustedRun, 'record' | 'isBuiltIn'>;
type Tally = [name: string, total: number, passed?: number, skipped?: number];
/** What runs or a visit add to the totals of its day, by topic. */
export type Tallies = Record<string, Tally[]>;

export const topicOfQuestions = (game: string, subjectId: string): string => `questions ${game} ${subjectId}`;

const counted = (names: readonly string[]): Tally[] =>
  [...groupBy(names, (name) => name)].map(([name, { length }]) => [name, length]);

const barOf = (value: number, bounds: readonly number[]): number => bounds.filter((bound) => value >= bound).length;

/** The time that each answer took since the one before, unless a pause or an outage came between. */
function answerTimesMs(game: Game, actions: readonly TimedAction[]): number[] {
  const times: number[] = [];
  let since: number | undefined = 0;
  for (const { at, action } of actions) {
    if (action.type === game.answerType) {
      if (since !== undefined) times.push(at - since);
      since = at;
    } else if (isClockAction(action) && action.type !== 'extra-time') since = undefined;
  }
  return times;
}

/** Of a player's own deck, nothing is kept but that it was one: no id, title or card. */
function* talliesOfRun({ record, isBuiltIn }: CountedRun): Generator<[topic: string, Tally]> {
  const { game: id, subject, actions, outcome } = record;
  const game = gameById(id);
  if (!game) return;
  const finished = Number(!outcome.endedEarly);
  yield ['runs', [id, 1, finished]];
  yield ['subjects', [`${id} ${isBuiltIn ? subject.id : ''}`, 1, finished]];
  const questions = topicOfQuestions(id, subject.id);
  for (const item of outcome.items) {
    const [right, skipped] = [Number(item.verdict === 'right'), Number(item.verdict === 'skipped')];
    yield ['answers', [id, 1, right, skipped]];
    if (isBuiltIn) yield [questions, [item.id, 1, right, skipped]];
  }
  for (const ms of answerTimesMs(game, actions)) yield ['pace', [`${id} ${barOf(ms / 1000, PACE_BOUNDS_SECONDS)}`, 1]];
  for (const { action } of actions) {
    const aid = game.aidOf?.(action);
    if (aid) yield ['aids', [`${id} ${aid}`, 1]];
  }
}

export function talliesOfRuns(runs: readonly CountedRun[]): Tallies {
  const topics = new Map<string, Map<string, Required<Tally>>>();
  for (const run of runs)
    for (const [topic, [name, total, passed = 0, skipped = 0]] of talliesOfRun(run)) {
      let sums = topics.get(topic);
      if (!sums) topics.set(topic, (sums = new Map()));
      const [, totalSoFar = 0, passedSoFar = 0, skippedSoFar = 0] = sums.get(name) ?? [];
      sums.set(name, [name, totalSoFar + total, passedSoFar + passed, skippedSoFar + skipped]);
    }
  return Object.fromEntries([...topics].map(([topic, sums]) => [topic, [...sums.values()]]));
}

export function talliesOfVisit({ seconds, steps, left }: Visit): Tallies {
  return {
    visits: [[String(steps), 1]],
    lengths: [[String(barOf(seconds / 60, VISIT_BOUNDS_MINUTES)), 1]],
    left: counted(left.filter(gameById)),
  };
}
