import { use, useMemo, type ReactNode } from 'react';
import type { FinishedRun } from '#core/run-record.ts';
import { timeOf, type Source } from '#progress/journal.ts';
import { EMBEDDED_GAME } from '../embed/frame.ts';
import { JustFinished } from '../play/ResultsFrame.tsx';
import { useRuns } from '../storage/runs.ts';
import { Gains } from './Gains.tsx';
import { useProgress } from './use-progress.ts';

/** A run that has just ended comes after all else. One from history is shown as things stood when it started. */
export default function RunGains({ record: { id, startedAt } }: { record: FinishedRun }): ReactNode {
  const justFinished = use(JustFinished);
  const isOwn = useRuns((runs) => runs.some((run) => run.id === id));
  const untilMs = justFinished ? Infinity : startedAt;
  const [withIt, withoutIt] = useMemo(() => {
    const isSoFar = (source: Source): boolean => timeOf(source) <= untilMs;
    return [isSoFar, (source: Source) => isSoFar(source) && source.id !== id];
  }, [id, untilMs]);
  const [before, after] = [useProgress(withoutIt, untilMs), useProgress(withIt, untilMs)];
  return isOwn && !EMBEDDED_GAME && <Gains before={before} after={after} celebrate={justFinished} />;
}
