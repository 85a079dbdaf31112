import { groupBy, itemAt } from '#core/lists.ts';
import { compareRanks, UNRANKED, type GameTypes } from '#core/rules.ts';
import { isFinished, type FinishedRun, type RunHeader } from '#core/run-record.ts';

export interface Board<T extends GameTypes = GameTypes> {
  key: string;
  /** Best first. Ties go to the earlier run. */
  runs: FinishedRun<T>[];
}

/** Runs share a board when their scores can fairly be compared. */
function boardKey({ game, rulesVersion, subject, outcome }: FinishedRun): string {
  return JSON.stringify([game, rulesVersion, subject.id, outcome.division, outcome.timeFactor]);
}

/** The part of a subject's id before "/", such as `electrical` of `electrical/1`. */
export function topicOf(subjectId: string): string | undefined {
  return /^([^/]+)\//.exec(subjectId)?.[1];
}

function byStanding(a: FinishedRun, b: FinishedRun): number {
  return compareRanks(a.outcome.rank, b.outcome.rank) || a.startedAt - b.startedAt;
}

export function isRanked({ outcome }: FinishedRun): boolean {
  return !outcome.division.includes(UNRANKED);
}

/** The boards that these runs are on, the most recently played first. */
export function boardsOf<T extends GameTypes>(runs: readonly RunHeader<T>[]): Board<T>[] {
  const newestFirst = runs
    .filter(isFinished)
    .filter(isRanked)
    .toSorted((a, b) => b.startedAt - a.startedAt);
  return [...groupBy(newestFirst, boardKey)].map(([key, onBoard]) => ({ key, runs: onBoard.toSorted(byStanding) }));
}

/** Whether a run scored, and beat every earlier one among its rivals. */
export function beatsEarlier(run: FinishedRun, rivals: readonly FinishedRun[]): boolean {
  const earlier = rivals.filter((rival) => isRanked(rival) && rival.id !== run.id && rival.startedAt <= run.startedAt);
  return (
    isRanked(run) &&
    run.outcome.score > 0 &&
    earlier.every((rival) => compareRanks(run.outcome.rank, rival.outcome.rank) < 0)
  );
}

export function isBoardBest(run: FinishedRun, runs: readonly RunHeader[]): boolean {
  const key = boardKey(run);
  return beatsEarlier(
    run,
    runs.filter(isFinished).filter((other) => boardKey(other) === key),
  );
}

const MOST_SEEN_REMEMBERED = 1000;

/** The items of a subject that earlier runs have asked, the least recently seen first: a run's `seen` option. */
export function seenItems(runs: readonly RunHeader[], subjectId: string): string[] {
  const seen = new Set<string>();
  const oldestFirst = runs.filter((run) => run.subject.id === subjectId).toSorted((a, b) => a.startedAt - b.startedAt);
  for (const { id } of oldestFirst.flatMap((run) => run.outcome?.items ?? [])) {
    seen.delete(id);
    seen.add(id);
  }
  return [...seen].slice(-MOST_SEEN_REMEMBERED);
}

export function bestOf<T extends GameTypes>(board: Board<T>): FinishedRun<T> {
  return itemAt(board.runs, 0);
}
