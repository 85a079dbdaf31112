import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { GameTypes } from '#core/rules.ts';
import { navigate } from '../shell/routing.ts';
import { onChangeInOtherTab } from '../storage/database.ts';
import { useRunsOf } from '../storage/runs.ts';
import type { Screens } from './handle.ts';
import { runPath } from './run-path.ts';
import type { SoloRun } from './solo-run.ts';

/** Keeps an open run that may be played only once in step with other tabs, and leaves it for one that came first. */
export function useOnlyRun<T extends GameTypes>(screens: Screens<T>, solo: SoloRun<T>, reopen: () => void): void {
  const [opened] = useState(solo.file);
  const isOver = useStore(solo.shown, ({ over }) => over);
  const runs = useRunsOf<T>(opened.game);
  const only = isOver ? undefined : screens.onlyRun?.(opened, runs);
  const path = only && runPath(only);
  useEffect(() => {
    if (!path) return undefined;
    if (path !== runPath(opened)) return navigate(path, { replace: true });
    return onChangeInOtherTab('runs', (id) => id === opened.id && reopen());
  }, [path, opened, reopen]);
}
