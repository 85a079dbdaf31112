import { use, useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { isFinished } from '#core/run-record.ts';
import { createJournal, type Source } from '#progress/journal.ts';
import type { Progress } from '#progress/progress.ts';
import { isLogEntry } from '#study/soundness.ts';
import { pacer } from '../shell/pacer.ts';
import { EVERYTHING, onAnyChange } from '../storage/database.ts';
import { readReviews } from '../storage/reviews.ts';
import { useRuns } from '../storage/runs.ts';
import { onFactsStale, refreshFacts, useFacts } from './facts.ts';

const journal = createJournal();
const unread = new Set([EVERYTHING]);
/** Changes whenever the journal has taken in reviews. */
const useReading = create(() => ({ journal }));
/** With no screen that shows progress, as during play, a change is only noted. */
let watchers = 0;

function addRuns(runs = useRuns.getState()): void {
  for (const run of runs) if (isFinished(run)) journal.add(run);
}

async function catchUp(): Promise<void> {
  const keys = [...unread];
  unread.clear();
  if (keys.length === 0) return;
  const pace = pacer();
  for (const entry of await readReviews(keys)) if (isLogEntry(entry) && entry.kind === 'review') journal.add(entry);
  addRuns();
  while (journal.settleOne()) await pace();
  useReading.setState({ journal }, true);
}

function refreshIfWatched(): void {
  if (watchers === 0) return;
  void catchUp();
  void refreshFacts();
}

onAnyChange((what, key) => {
  if (what !== 'reviews') return;
  unread.add(key);
  refreshIfWatched();
});
onFactsStale(refreshIfWatched);
const firstReading = catchUp();

/** Suspends until the review log has been read. `counts` leaves things out, and must keep its identity. */
export function useProgress(counts?: (source: Source) => boolean, factsUntilMs = Infinity): Progress {
  use(firstReading);
  const [reading, runs, facts] = [useReading(), useRuns(), useFacts()];
  useEffect(() => {
    watchers++;
    refreshIfWatched();
    return () => void watchers--;
  }, []);
  return useMemo(() => {
    addRuns(runs);
    return reading.journal.progress(
      facts.filter(({ atMs }) => atMs <= factsUntilMs),
      counts,
    );
  }, [reading, runs, facts, counts, factsUntilMs]);
}
