import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { newLane } from './lane.ts';

test('a lane runs two jobs at once, in order, goes on after one fails, and takes no more than it holds', async () => {
  const lane = newLane({ atOnce: 2, holds: 5 });
  let [running, most] = [0, 0];
  const started = [];
  const job = (number) => async () => {
    started.push(number);
    most = Math.max(most, ++running);
    for (let turns = 0; turns < 3; turns++) await nextTurn();
    running--;
    if (number <= 2) throw new Error('failed');
    return number;
  };
  const results = [1, 2, 3, 4, 5, 6].map((number) => lane.run(job(number)).catch(({ message }) => message));
  expect([started, lane.room()]).toEqual([[], 0]);
  await lane.drained();
  expect([started, most, lane.room()]).toEqual([[1, 2, 3, 4, 5], 2, 5]);
  expect(await Promise.all(results)).toEqual(['failed', 'failed', 3, 4, 5, undefined]);
});
