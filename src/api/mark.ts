import type { RunOutcome } from '#core/driver.ts';
import { countRight } from '#core/rules.ts';
import type { Mark } from './challenges.ts';

/** What a challenge shows of a run. */
export function markOf({ score, items, timeFactor, endedEarly }: RunOutcome): Mark {
  return { score, right: countRight(items), timeFactor, endedEarly };
}
