import { lazy, type ComponentType } from 'react';
import type { FinishedRun } from '#core/run-record.ts';

/** Loaded when results show, so that no game waits for it. */
export const Rewards: ComponentType<{ record: FinishedRun }> = lazy(() => import('./RunGains.tsx'));
