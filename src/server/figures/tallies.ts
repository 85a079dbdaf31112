import { PACE_BOUNDS_SECONDS, VISIT_BOUNDS_MINUTES } from '#api/figure-scales.ts';
import type { Visit } from '#api/figures.ts';
import { isClockAction, type TimedAction } from '#core/driver.ts';
import { groupBy } from '#core/lists.ts';
import { countRight } from '#core/rules.ts';
import type { FinishedRun, RunRecord } from '#core/run-record.ts';
import type { Game } from '#games/game.ts';
import { gameById } from '#games/registry.ts';

type Tally = [name: string, total: number, passed?: number, skipped?: number];
/** What a run or a visit adds to the totals of its day, by topic. */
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
export function talliesOfRun(record: RunRecord & FinishedRun, isBuiltIn: boolean): Tallies {
  const { game: id, subject, actions, outcome } = record;
  const game = gameById(id);
  if (!game) return {};
  const finished = Number(!outcome.endedEarly);
  const tallyOf = (name: string, items: typeof outcome.items): Tally => [
    name,
    items.length,
    countRight(items),
    items.filter(({ verdict }) => verdict === 'skipped').length,
  ];
  const questions = [...groupBy(outcome.items, (item) => item.id)].map(([name, items]) => tallyOf(name, items));
  return {
    runs: [[id, 1, finished]],
    answers: outcome.items.length > 0 ? [tallyOf(id, outcome.items)] : [],
    subjects: [[`${id} ${isBuiltIn ? subject.id : ''}`, 1, finished]],
    pace: counted(answerTimesMs(game, actions).map((ms) => `${id} ${barOf(ms / 1000, PACE_BOUNDS_SECONDS)}`)),
    aids: counted(actions.flatMap(({ action }) => game.aidOf?.(action) ?? []).map((aid) => `${id} ${aid}`)),
    ...(isBuiltIn && { [topicOfQuestions(id, subject.id)]: questions }),
  };
}

export function talliesOfVisit({ seconds, steps, left }: Visit): Tallies {
  return {
    visits: [[String(steps), 1]],
    lengths: [[String(barOf(seconds / 60, VISIT_BOUNDS_MINUTES)), 1]],
    left: counted(left.filter(gameById)),
  };
}
