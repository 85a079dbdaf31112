import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { createLedger } from './ledger.ts';
import { isLogEntry } from './soundness.ts';
import { anyLog, NOON, review, scheduleOf, TODAY, undoOf } from './testing/logs.ts';

const SEEDED = { seed: 6, numRuns: 200 };

test('Easy on a new card brings it back in 8 days, in that direction alone', () => {
  const { cards, work } = scheduleOf([review('a', NOON, 4)]);
  expect(cards.forward.get('a').dueDay).toBe(20_008);
  expect(cards.reverse.size).toBe(0);
  expect([...work]).toEqual([[20_000, 1]]);
});

test('an answer keeps the day of the place where it was given', () => {
  const inTokyo = review('a', NOON + 8 * 3_600_000, 4, { minutesAheadOfUtc: 540 });
  expect([...scheduleOf([inTokyo]).work.keys()]).toEqual([20_001]);
});

test('a history that arrives from two devices counts once', () => {
  const rows = [
    ['a', NOON - DAY_MS, 3, 0],
    ['a', NOON, 3, 0],
  ];
  const history = (id, part) => ({ kind: 'history', id, deckId: 'deck', atMs: NOON, rows: part });
  const { work } = scheduleOf([history('phone', rows.slice(0, 1)), history('laptop', rows)]);
  expect(work).toEqual(
    new Map([
      [TODAY - 1, 1],
      [TODAY, 1],
    ]),
  );
});

test('logs joined in any order, with repeats, and settled at any moments give one schedule', () => {
  const withShuffle = anyLog.chain((log) =>
    fc.tuple(fc.constant(log), fc.shuffledSubarray([...log, ...log], { minLength: 2 * log.length })),
  );
  const converges = fc.property(withShuffle, fc.nat(3), ([log, shuffled], cardsAtATime) => {
    const ledger = createLedger();
    for (const entry of shuffled) {
      ledger.add(entry);
      ledger.settle(cardsAtATime);
    }
    expect(ledger.schedule()).toEqual(scheduleOf(log));
  });
  fc.assert(converges, SEEDED);
});

test('an answer and its undo leave no trace, whichever comes first', () => {
  const vanishes = fc.property(anyLog, fc.constantFrom('a', 'unseen'), fc.nat(40), (log, itemId, daysAgo) => {
    const answer = review(itemId, NOON - daysAgo * DAY_MS + 1, 1);
    expect(scheduleOf([...log, answer])).not.toEqual(scheduleOf(log));
    expect(scheduleOf([...log, answer, undoOf(answer)])).toEqual(scheduleOf(log));
    expect(scheduleOf([undoOf(answer), ...log, answer])).toEqual(scheduleOf(log));
  });
  fc.assert(vanishes, SEEDED);
});

test('every kind of entry is sound, and a damaged one is not', () => {
  fc.assert(
    fc.property(anyLog, (log) => log.every(isLogEntry)),
    SEEDED,
  );
  const faults = [
    { rating: 5 },
    { atMs: Number.NaN },
    { atMs: 1e17 },
    { direction: 'up' },
    { kind: 'history' },
    { id: 1 },
  ];
  expect([null, ...faults.map((fault) => review('a', NOON, 3, fault))].filter(isLogEntry)).toEqual([]);
});
