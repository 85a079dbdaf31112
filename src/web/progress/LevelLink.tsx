import type { ReactNode } from 'react';
import { LinkedLevelBar } from './LevelBar.tsx';
import { useProgress } from './use-progress.ts';

/** The player's level, leading to all their progress. */
export default function LevelLink(): ReactNode {
  return <LinkedLevelBar progress={useProgress()} />;
}
