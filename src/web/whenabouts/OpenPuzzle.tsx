import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { isLocalDate, type LocalDate } from '#core/calendar.ts';
import type { RunHeader } from '#core/run-record.ts';
import { dailyRunOf } from '#games/whenabouts/daily.ts';
import { rules } from '#games/whenabouts/rules.ts';
import { contentFor } from '#games/whenabouts/schedule.ts';
import type { Options } from '#games/whenabouts/types.ts';
import { runPath } from '../play/run-path.ts';
import { playNewRun } from '../play/start.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { navigate } from '../shell/routing.ts';
import { useToday } from '../shell/today.ts';
import { Loading } from '../ui/Loading.tsx';
import { useAuthoredDates, usePuzzle } from './puzzles.ts';
import { useOwnRuns } from './runs.ts';
import { useText } from './text.ts';

/** Gives way to the run that there is, or to a new one. */
function OpenPuzzle({ date, mode, run }: { date: LocalDate; mode: Options['mode']; run?: RunHeader }): ReactNode {
  const puzzle = usePuzzle(date);
  const open = useEffectEvent(() => {
    if (run) navigate(runPath(run), { replace: true });
    else playNewRun(rules, contentFor(date, puzzle), { mode }, { replace: true });
  });
  useEffect(() => open(), []);
  return <Loading />;
}

export function Daily(): ReactNode {
  const today = useToday();
  return <OpenPuzzle date={today} mode="daily" run={dailyRunOf(useOwnRuns(), today)} />;
}

export function PastPuzzle({ date }: { date: string }): ReactNode {
  const t = useText();
  const today = useToday();
  const latest = useOwnRuns().find(({ subject, options }) => subject.id === date && options.mode === 'free');
  const [first = today] = useAuthoredDates();
  if (date === today) return <Daily />;
  if (!isLocalDate(date) || date < first) return <NotFound text={t('noPuzzle')} />;
  if (date > today) return <NotFound text={t('future')} />;
  return <OpenPuzzle date={date} mode="free" run={latest?.outcome ? undefined : latest} />;
}
