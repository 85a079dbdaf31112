import { dayNumber } from '#core/calendar.ts';
import type { FinishedRun } from '#core/run-record.ts';
import { studyDayAt } from '#study/day.ts';
import type { Review } from '#study/review-log.ts';
import { sumDeeds, type DaySum } from './days.ts';
import { deedOfEntry, deedOfFact, deedOfRun, type Fact } from './deeds.ts';
import { progressOf, type Progress } from './progress.ts';

export type Source = FinishedRun | Review;

/** A device's runs and reviews by day. Only a day that has changed is summed again. */
export interface Journal {
  add(source: Source): void;
  /** Sums one changed day ahead of need. False when there was none. */
  settleOne(): boolean;
  /** With `counts`, as if only those runs and reviews had happened. */
  progress(facts: readonly Fact[], counts?: (source: Source) => boolean): Progress;
}

export const timeOf = (source: Source): number => ('kind' in source ? source.atMs : source.startedAt);

const sumSources = (sources: readonly Source[]): DaySum[] =>
  sumDeeds(sources.map((source) => ('kind' in source ? deedOfEntry(source) : deedOfRun(source))));

export function createJournal(): Journal {
  const known = { runs: new Set<string>(), reviews: new Set<string>() };
  const sources = new Map<number, Source[]>();
  const sums = new Map<number, DaySum[]>();
  const changed = new Set<number>();

  function settleOne(): boolean {
    const [day] = changed;
    if (day === undefined) return false;
    sums.set(day, sumSources(sources.get(day) ?? []));
    return changed.delete(day);
  }

  return {
    add(source) {
      const ids = 'kind' in source ? known.reviews : known.runs;
      if (ids.has(source.id)) return;
      ids.add(source.id);
      const day = 'kind' in source ? studyDayAt(source.atMs, source.minutesAheadOfUtc) : dayNumber(source.localDate);
      const ofDay = sources.get(day) ?? [];
      ofDay.push(source);
      sources.set(day, ofDay);
      changed.add(day);
    },
    settleOne,
    progress(facts, counts) {
      while (settleOne());
      const days = [...sources].flatMap(([day, ofDay]) =>
        !counts || ofDay.every(counts) ? (sums.get(day) ?? []) : sumSources(ofDay.filter(counts)),
      );
      return progressOf([...days, ...sumDeeds(facts.map(deedOfFact))]);
    },
  };
}
