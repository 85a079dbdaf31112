import fc from 'fast-check';
import { createEmptyCard, fsrs, State } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { cardAfter, intervalAfter } from './card.ts';
import { NOON, TODAY } from './testing/logs.ts';

function answers(...steps) {
  return steps.map(([days, rating], index) => ({ day: TODAY + days, atMs: NOON + days * DAY_MS + index, rating }));
}

function buttons(card, day) {
  return [1, 2, 3, 4].map((rating) => intervalAfter(card, day, rating)).map(({ count, unit }) => count + unit[0]);
}

test('the four intervals of a card that is new, half learnt, learnt and forgotten', () => {
  expect(buttons(undefined, TODAY)).toEqual(['1m', '6m', '10m', '8d']);
  expect(buttons(cardAfter(answers([0, 3])), TODAY)).toEqual(['1m', '6m', '2d', '4d']);
  expect(buttons(cardAfter(answers([0, 3], [0, 3])), TODAY + 2)).toEqual(['10m', '8d', '11d', '19d']);
  expect(buttons(cardAfter(answers([0, 4], [8, 1])), TODAY + 8)).toEqual(['10m', '15m', '1d', '2d']);
});

test('a later answer on an earlier day, after a flight west, counts as the same day', () => {
  const flown = cardAfter([...answers([0, 4]), { day: TODAY - 1, atMs: NOON + 1, rating: 3 }]);
  expect(flown).toEqual(cardAfter(answers([0, 4], [0, 3])));
});

test('any history is scheduled as the full scheduler of ts-fsrs would, and as the button said', () => {
  const anyGap = fc.oneof(fc.constant(0), fc.nat(90));
  const agrees = fc.property(fc.array(fc.tuple(anyGap, fc.constantFrom(1, 2, 3, 4)), { maxLength: 12 }), (steps) => {
    let days = 0;
    const history = answers(...steps.map(([gap, rating]) => [(days += gap), rating]));
    let theirs = createEmptyCard(NOON);
    for (const [index, { atMs, day, rating }] of history.entries()) {
      theirs = fsrs().next(theirs, atMs, rating).card;
      const { unit, count } = intervalAfter(cardAfter(history.slice(0, index)), day, rating);
      const ours = cardAfter(history.slice(0, index + 1));
      expect(ours.state).toEqual({ stability: theirs.stability, difficulty: theirs.difficulty });
      const said = unit === 'day' ? [count, undefined] : [0, atMs + count * 60_000];
      const expected = [theirs.scheduled_days, theirs.state === State.Review ? undefined : +theirs.due];
      expect([said, [ours.dueDay - day, ours.dueMs]]).toEqual([expected, expected]);
    }
  });
  fc.assert(agrees, { seed: 5, numRuns: 300 });
});
