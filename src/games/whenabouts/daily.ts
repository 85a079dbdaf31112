import type { LocalDate } from '#core/calendar.ts';
import { compareText } from '#core/lists.ts';
import { isFinished, type RunHeader } from '#core/run-record.ts';
import type { Whenabouts } from './types.ts';

type Run = RunHeader<Whenabouts>;

/** The one run that stands for a date's daily. Two devices can each play one: then the earlier of the finished counts. */
export function dailyRunOf(runs: readonly Run[], date: LocalDate): Run | undefined {
  const oldestFirst = runs
    .filter((run) => run.options.mode === 'daily' && run.subject.id === date)
    .toSorted((a, b) => a.startedAt - b.startedAt || compareText(a.id, b.id));
  return oldestFirst.find(isFinished) ?? oldestFirst[0];
}

export type DailyStatus = 'new' | 'started' | 'done';

export function statusOf(run: Run | undefined): DailyStatus {
  if (!run) return 'new';
  return run.outcome ? 'done' : 'started';
}
