import fc from 'fast-check';
import { DAY_MS } from '#core/calendar.ts';
import { createLedger } from '../ledger.ts';

/** Noon in UTC on study day 20,000. */
export const NOON = 20_000 * DAY_MS + DAY_MS / 2;
export const TODAY = 20_000;

export function review(itemId, atMs, rating, rest = {}) {
  const id = `${itemId}@${atMs}`;
  return {
    kind: 'review',
    id,
    deckId: 'deck',
    itemId,
    atMs,
    rating,
    direction: 'forward',
    minutesAheadOfUtc: 0,
    ...rest,
  };
}

export function undoOf({ id }) {
  return { kind: 'undo', id: `undo ${id}`, deckId: 'deck', atMs: NOON, reviewId: id };
}

export function scheduleOf(entries) {
  const ledger = createLedger();
  for (const entry of entries) ledger.add(entry);
  return ledger.schedule();
}

// Few items and few instants, so that ties and repeats are common.
const anyRow = fc.tuple(
  fc.constantFrom('a', 'b', 'c', 'd', 'e'),
  fc.integer({ min: -120, max: 0 }).map((steps) => NOON + (steps * DAY_MS) / 4),
  fc.constantFrom(1, 2, 3, 4),
  fc.constantFrom(-660, 0, 345, 840),
);

export const anyLog = fc
  .tuple(
    fc.array(fc.tuple(anyRow, fc.constantFrom('forward', 'reverse'), fc.nat(4)), { maxLength: 40, size: 'max' }),
    fc.array(fc.array(anyRow), { maxLength: 3 }),
  )
  .map(([answers, histories]) => [
    ...answers.flatMap(([[itemId, atMs, rating, minutesAheadOfUtc], direction, luck], index) => {
      const entry = review(itemId, atMs, rating, { id: `r${index}`, direction, minutesAheadOfUtc });
      return luck === 0 ? [entry, undoOf(entry)] : [entry];
    }),
    ...histories.map((rows, index) => ({ kind: 'history', id: `h${index}`, deckId: 'deck', atMs: NOON, rows })),
  ]);
