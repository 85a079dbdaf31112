import { FSRSAlgorithm, type FSRSState } from 'ts-fsrs';
import { MINUTE_MS } from '#core/calendar.ts';
import type { Rating } from './review-log.ts';

// The memory model alone: the library's scheduler counts days in UTC, and is too slow to replay years of reviews.
const model = new FSRSAlgorithm({ enable_fuzz: false });

/** Minutes to wait after Again, Hard and Good at each step of learning. A rating without one ends the learning. */
const WAITS = { first: [1, 6, 10], second: [1, 6], relearning: [10, 15], review: [10] } as const;
type Step = keyof typeof WAITS;

export interface Answer {
  atMs: number;
  /** Its study day. */
  day: number;
  rating: Rating;
}

/** What the answers so far have made of one direction of an item. */
interface Memory {
  state: FSRSState;
  step: Step;
  firstDay: number;
  lastDay: number;
  lastMs: number;
}

export interface Card extends Memory {
  dueDay: number;
  /** Only while it is being learnt, when it comes back within the day. */
  dueMs?: number;
}

export type Interval = { unit: 'minute' | 'day'; count: number };

/** Never negative, which the model refuses: after a flight west, a later answer can fall on an earlier day. */
function stateAfter(before: Memory | undefined, day: number, rating: Rating): FSRSState {
  return model.next_state(before?.state ?? null, Math.max(0, day - (before?.lastDay ?? day)), rating);
}

function stepAfter(step: Step, rating: Rating): Step {
  if (rating > WAITS[step].length) return 'review';
  if (step === 'review' || step === 'relearning') return 'relearning';
  if (rating === 2) return step;
  return rating === 1 ? 'first' : 'second';
}

function remember(before: Memory | undefined, { atMs, day, rating }: Answer): Memory {
  return {
    state: stateAfter(before, day, rating),
    step: stepAfter(before?.step ?? 'first', rating),
    firstDay: before?.firstDay ?? day,
    lastDay: Math.max(day, before?.lastDay ?? day),
    lastMs: atMs,
  };
}

/** How long a card would stay away after this rating. Without a card, for a new one. */
export function intervalAfter(before: Memory | undefined, day: number, rating: Rating): Interval {
  const step = before?.step ?? 'first';
  const minutes: number | undefined = WAITS[step][rating - 1];
  if (minutes !== undefined) return { unit: 'minute', count: minutes };
  const daysAfter = (given: Rating): number => model.next_interval(stateAfter(before, day, given).stability, 0);
  if (step !== 'review') return { unit: 'day', count: daysAfter(rating) };
  // A better rating always buys more time.
  const plainGood = daysAfter(3);
  const hard = Math.min(daysAfter(2), plainGood);
  if (rating === 2) return { unit: 'day', count: hard };
  const good = Math.max(plainGood, hard + 1);
  return { unit: 'day', count: rating === 3 ? good : Math.max(daysAfter(4), good + 1) };
}

/** The card that these answers lead to, oldest first. Undefined for none: the card is new. */
export function cardAfter(answers: readonly Answer[]): Card | undefined {
  const last = answers.at(-1);
  if (!last) return undefined;
  const before = answers.slice(0, -1).reduce<Memory | undefined>(remember, undefined);
  const { state, step, firstDay, lastDay, lastMs } = remember(before, last);
  const { unit, count } = intervalAfter(before, last.day, last.rating);
  const dueMs = unit === 'minute' ? lastMs + count * MINUTE_MS : undefined;
  return { state, step, firstDay, lastDay, lastMs, dueDay: unit === 'day' ? lastDay + count : lastDay, dueMs };
}
