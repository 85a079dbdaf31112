import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { bestsOf } from '../boards/bests.ts';
import { livingStreaks } from '../boards/streaks.ts';
import { keepResult } from '../boards/testing/results.ts';
import { testServer } from '../testing/server.ts';
import { followWaitingRuns } from './waiting.ts';

const server = await testServer();
const other = await testServer({}, server.place, server.clock);
const waiting = () => server.db.selectFrom('waitingRuns').selectAll().execute();
const bestScores = async ({ id }) => [...new Set((await bestsOf(server.db, id)).map(({ score }) => score))];

function follow({ hooks }, hook) {
  hooks.runsFollowed.push(hook);
  onTestFinished(() => hooks.runsFollowed.pop());
}

test('runs that one process stored are followed by any, each once and in its order, however many wait', async () => {
  const mai = await server.guest();
  const followed = [];
  for (const process of [server, other])
    follow(process, async (_, __, runs) => void followed.push(...runs.map(({ record }) => record.outcome.score)));
  for (const score of range(60)) await keepResult(server, mai, { rank: [score] });
  expect(await bestScores(mai)).toEqual([]);

  await other.sweeps.runAll('every second');
  await server.sweeps.runAll('every second');
  expect(followed).toEqual(range(60));
  expect([await bestScores(mai), await waiting()]).toEqual([[59], []]);
});

test("a fault with one player's run is logged, and costs no other run its place", async () => {
  const players = [await server.guest(), await server.guest(), await server.guest()];
  const logged = vi.spyOn(server.app.log, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  follow(server, async (_, __, runs) => {
    if (runs.some(({ record }) => record.outcome.score === 13)) throw new Error('a fault');
  });
  for (const player of players) await keepResult(server, player, { rank: [7] });
  for (const score of [13, 9]) await keepResult(server, players[1], { rank: [score] });
  await followWaitingRuns(server);
  expect(await Promise.all(players.map(bestScores))).toEqual([[7], [9], [7]]);
  expect(logged).toHaveBeenCalledOnce();
  expect(await waiting()).toEqual([]);
});

test("a run that was received long ago, as a guest's can be, leaves a later streak alone", async () => {
  const mai = await server.guest();
  for (const daysAgo of [1, 0]) await keepResult(server, mai, { at: server.now() - daysAgo * DAY_MS });
  await followWaitingRuns(server);
  const longAgo = server.now() - 15 * DAY_MS;
  await keepResult({ ...server, now: () => longAgo }, mai, {});
  await followWaitingRuns(server);
  expect((await livingStreaks(server.db, [mai.id], server.now())).get(mai.id)).toBe(2);
});

test('on a full disk a board is still read, and the run goes on waiting', async () => {
  const mai = await server.guest();
  let isFull = true;
  follow(server, async () => {
    if (isFull) throw Object.assign(new Error('full'), { code: 'SQLITE_FULL' });
  });
  await keepResult(server, mai, { right: ['a', 'b'] });
  expect(await mai.call('GET /api/boards/weekly')).toMatchObject({ status: 200, body: { players: 0 } });
  isFull = false;
  expect((await mai.call('GET /api/boards/weekly')).body.own.score).toBe(2);
});
