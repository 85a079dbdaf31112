import { useMemo } from 'react';
import { create } from 'zustand';
import { isLocalDate } from '#core/calendar.ts';
import type { GameTypes } from '#core/rules.ts';
import { RUN_FORMAT, type RunHeader } from '#core/run-record.ts';
import { EVERYTHING, onChangeInOtherTab, withDatabase } from './database.ts';
import { reportTrouble } from './trouble.ts';

/** Every run's header, newest first, those that could not be saved included. Progress is folded from these. */
export const useRuns = create<readonly RunHeader[]>(() => []);

export function useRunsOf<T extends GameTypes>(gameId: string): readonly RunHeader<T>[] {
  const runs = useRuns();
  return useMemo(() => runs.filter((run) => run.game === gameId) as RunHeader<T>[], [runs, gameId]);
}

/** Enough of a check that lists and folds cannot trip. The full one is the replay, when the run is opened. */
export function isSound(run: RunHeader): boolean {
  const { outcome } = run;
  return (
    run.format === RUN_FORMAT &&
    typeof run.subject?.id === 'string' &&
    typeof run.subject.title === 'string' &&
    Number.isFinite(run.startedAt) &&
    isLocalDate(run.localDate) &&
    (outcome === undefined ||
      (Number.isFinite(outcome?.score) &&
        Boolean(outcome.summary) &&
        [outcome.rank, outcome.division, outcome.items].every(Array.isArray)))
  );
}

export function showRuns(headers: readonly RunHeader[]): void {
  const sound = headers.filter(isSound);
  if (sound.length < headers.length) reportTrouble('runs', 'damaged');
  const ids = new Set(sound.map(({ id }) => id));
  const kept = useRuns.getState().filter(({ id }) => !ids.has(id));
  useRuns.setState(
    [...sound, ...kept].toSorted((a, b) => b.startedAt - a.startedAt),
    true,
  );
}

export async function loadRuns(): Promise<void> {
  showRuns((await withDatabase('runs', (database) => database.getAll('runs'))) ?? []);
}

onChangeInOtherTab('runs', async (id) => {
  if (id === EVERYTHING) return loadRuns();
  const header = await withDatabase('runs', (database) => database.get('runs', id));
  if (header) showRuns([header]);
});
