import { expect, test } from 'vitest';
import { oneAtATime } from './in-turn.ts';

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
