import { lazy, type ReactNode } from 'react';
import { useSession } from '../online/session.ts';
import { LinkedLevelBar } from '../progress/LevelBar.tsx';
import { useRuns } from '../storage/runs.ts';
import { useDaysStudied } from '../study/days-studied.ts';

const LevelLink = lazy(() => import('../progress/LevelLink.tsx'));

/** A first visit has nothing to add up, and loads none of the code that does. */
export function HomeLevel(): ReactNode {
  const hasBegun = [useRuns()[0], useDaysStudied()[0], useSession()].some(Boolean);
  return hasBegun ? <LevelLink /> : <LinkedLevelBar progress={{ xp: 0, level: 1 }} />;
}
