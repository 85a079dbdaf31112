import { expect, test } from 'vitest';
import { dailyRunOf } from './daily.ts';
import { puzzleDateFor } from './schedule.ts';
import { statisticsOf } from './statistics.ts';

function run(date, score, { mode = 'daily', startedAt = 0, localDate = date, endedEarly = false } = {}) {
  const outcome = score === undefined ? undefined : { score, endedEarly, summary: { perfect: 2 } };
  return { subject: { id: date }, options: { mode }, startedAt, localDate, outcome };
}

test('statistics count completed dailies alone', () => {
  const runs = [
    ...['2026-12-01', '2026-12-02', '2026-12-03'].map((date) => run(date, 4000)),
    run('2026-12-05', 8000),
    run('2026-12-04', 10_000, { mode: 'free' }),
    run('2026-12-06', undefined),
    run('2026-11-30', 100, { endedEarly: true }),
  ];
  expect(statisticsOf(runs, '2026-12-06')).toEqual({
    played: 4,
    streak: { current: 1, longest: 3 },
    averageScore: 5000,
    highScore: 8000,
    perfectPlacements: 8,
  });
});

test('when two devices finish one date, the earlier run counts', () => {
  const runs = [run('2026-12-25', 9000, { startedAt: 2 }), run('2026-12-25', 3000, { startedAt: 1 })];
  expect(statisticsOf(runs, '2026-12-25')).toMatchObject({ played: 1, highScore: 3000 });
});

test('two tabs that deal the daily in the same millisecond agree on which run it is', () => {
  const [one, other] = ['a', 'b'].map((id) => ({ ...run('2026-12-25'), id }));
  expect([dailyRunOf([one, other], '2026-12-25').id, dailyRunOf([other, one], '2026-12-25').id]).toEqual(['a', 'a']);
});

test('a finished daily stands before an earlier one that was left', () => {
  const finished = run('2026-12-25', 9000, { startedAt: 2 });
  expect(dailyRunOf([run('2026-12-25', undefined), finished], '2026-12-25')).toBe(finished);
});

test("a daily counts for the puzzle's date, not the day that it was played on", () => {
  const runs = [run('2026-12-24', 1, { localDate: '2026-12-25' }), run('2026-12-25', 1)];
  expect(statisticsOf(runs, '2026-12-25').streak.current).toBe(2);
});

test("neither yesterday's progress nor free play is today's daily", () => {
  expect(dailyRunOf([run('2026-12-24'), run('2026-12-25', 5, { mode: 'free' })], '2026-12-25')).toBeUndefined();
});

test('a date without a puzzle borrows the authored ones in turn', () => {
  const authored = ['2026-12-01', '2026-12-02', '2026-12-03'];
  const dates = ['2026-12-02', '2026-12-04', '2026-12-05', '2026-11-30', '2026-11-28'];
  expect(dates.map((date) => puzzleDateFor(date, authored).slice(-2))).toEqual(['02', '01', '02', '03', '01']);
});
