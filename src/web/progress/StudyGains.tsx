import { useMemo, type ReactNode } from 'react';
import type { Source } from '#progress/journal.ts';
import { Gains } from './Gains.tsx';
import { useProgress } from './use-progress.ts';

/** What the reviews of one sitting have earned. */
export default function StudyGains({ answered }: { answered: readonly { reviewId: string }[] }): ReactNode {
  const isEarlier = useMemo(() => {
    const ids = new Set(answered.map(({ reviewId }) => reviewId));
    return ({ id }: Source) => !ids.has(id);
  }, [answered]);
  return <Gains before={useProgress(isEarlier)} after={useProgress()} celebrate />;
}
