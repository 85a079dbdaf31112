import { expect, test } from 'vitest';
import { range } from '#core/lists.ts';
import { botRun } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';

const older = await testServer();

/** Leaves a run as a server without its rules stored it. */
async function refused(player, record) {
  const { body } = await player.call('POST /api/runs', { body: { ...record, rulesVersion: 99 } });
  expect(body.code).toBe('unknown_rules');
  await older.db
    .updateTable('runs')
    .set({ record: JSON.stringify(record) })
    .where('id', '=', record.id)
    .execute();
}

test('runs that were refused for their rules are checked once the server has those, and their device is told', async () => {
  const player = await older.guest();
  for (const _ of range(11)) await refused(player, await botRun(older, 'oddyssey'));
  const forged = await botRun(older, 'oddyssey');
  await refused(player, { ...forged, outcome: { ...forged.outcome, score: 9999 } });
  await refused(player, await botRun(older, 'oddyssey', { rulesVersion: 99 }));
  const { epoch, cursor: after } = (await player.call('GET /api/changes')).body;

  const upgraded = await testServer({}, older.place, older.clock);
  await upgraded.sweeps.runAll('every second');
  const { runs } = (await player.call('GET /api/changes', { query: { epoch, after } })).body;
  expect(runs.map(({ trust, reason }) => reason ?? trust).toSorted()).toEqual([
    'outcome_differs',
    ...range(11).map(() => 'replay-checked'),
  ]);
  const query = { scope: 'geography', division: 'standard' };
  const { own } = (await player.call('GET /api/boards/games/:game', { params: { game: 'oddyssey' }, query })).body;
  expect(own.rank).toBe(1);
  expect((await player.call('GET /api/progress')).body.earned).toContain('first-steps');
});
