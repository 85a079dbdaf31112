import type { ReactNode } from 'react';
import type { FinishedRun } from '#core/run-record.ts';

export function Rewards(_props: { record: FinishedRun }): ReactNode {
  return null;
}
