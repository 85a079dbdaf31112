import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import type { OwnRound } from '#api/classes.ts';
import { isFinished } from '#core/run-record.ts';
import { call } from '../online/client.ts';
import { useRuns } from '../storage/runs.ts';
import { useSeats } from './seats.ts';

const RunGains = lazy(() => import('../progress/RunGains.tsx'));

/** Of every seat, since homework may have closed since the pupil last looked. If it fails, the next visit asks again. */
function collectRuns(): void {
  const tokens = useSeats.getState().map(({ token }) => token);
  const body = { tokens, minutesAheadOfUtc: -new Date().getTimezoneOffset() };
  void call('POST /api/classes/pupil/runs', { body });
}

/** Counts the pupil's right answers, and makes what runs it can their own. Sync brings those here, for XP and a streak. */
export function useCollecting(rounds: readonly OwnRound[] = []): void {
  const ready = rounds
    .filter(({ answered }) => answered > 0)
    .map(({ round, attempts, counts }) => `${round}/${attempts}/${counts}`)
    .join();
  useEffect(() => {
    if (ready) collectRuns();
  }, [ready]);
}

/** What a run earned, once it is here. */
export function OwnGains({ runId }: { runId: string }): ReactNode {
  const record = useRuns((runs) => runs.find(({ id }) => id === runId));
  return <Suspense>{record && isFinished(record) && <RunGains record={record} />}</Suspense>;
}
