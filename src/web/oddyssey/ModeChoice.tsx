import type { ReactNode } from 'react';
import { create } from 'zustand';
import { rules } from '#games/oddyssey/rules.ts';
import { MODES, type Mode, type Oddyssey } from '#games/oddyssey/types.ts';
import { useRunsOf } from '../storage/runs.ts';
import { Choice } from '../ui/Choice.tsx';
import { useText } from './text.ts';

const useChosen = create<{ mode?: Mode }>(() => ({}));

/** The mode of the next run: the one chosen on this visit, else that of the last run. */
export function useMode(): Mode {
  const [lastRun] = useRunsOf<Oddyssey>(rules.id);
  return useChosen().mode ?? lastRun?.options.mode ?? 'standard';
}

export function ModeChoice(): ReactNode {
  const t = useText();
  const mode = useMode();
  return (
    <Choice
      label={t('mode')}
      value={mode}
      onChange={(chosen) => useChosen.setState({ mode: chosen })}
      options={MODES.map((value) => ({ value, label: t(`division.${value}`) }))}
      hint={t(`mode.${mode}`)}
    />
  );
}
