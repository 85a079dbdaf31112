import { expect, test, vi } from 'vitest';
import { oneAtATime, sharingPasses } from './in-turn.ts';

test('a job starts only once the one before has ended, even by failing', async () => {
  const inTurn = oneAtATime();
  const steps = [];
  const first = inTurn(async () => {
    await Promise.resolve();
    steps.push('first ends');
    throw new Error('failed');
  });
  const second = inTurn(async () => steps.push('second starts'));
  await expect(first).rejects.toThrow('failed');
  await second;
  expect(steps).toEqual(['first ends', 'second starts']);
});

test('calls that come during a pass share the next one, although the first fails', async () => {
  const ends = [];
  const pass = sharingPasses(() => new Promise((resolve, reject) => ends.push({ resolve, reject })));
  const first = pass();
  await Promise.resolve();
  const later = [pass(), pass()];
  ends[0].reject(new Error('a fault'));
  await expect(first).rejects.toThrow('a fault');
  await vi.waitFor(() => ends[1].resolve());
  await Promise.all(later);
  expect(ends).toHaveLength(2);
});
