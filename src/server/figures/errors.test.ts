import { expect, test } from 'vitest';
import { range } from '#core/lists.ts';
import { newAdmin } from '../admin/testing/admins.ts';
import { botRun } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { reportVisit, shown } from './testing/figures.ts';

const server = await testServer();
const admin = await newAdmin(server);
const groups = async () => (await shown(server, admin, 'errors')).groups;
const cause = { kind: 'TypeError', message: 'Mai is not iterable', frame: 'home.js:1:2', place: '/decks', count: 2 };

test("a client's errors are grouped by cause, with what it should have left out removed", async () => {
  const firstAt = server.now();
  await reportVisit(server, {}, [cause]);
  await groups();
  server.clock.now += 60_000;
  await reportVisit(await server.guest(), {}, [{ ...cause, message: 'Linh is not iterable' }]);
  const [group, ...others] = await groups();
  expect(others).toEqual([]);
  const seen = { count: 4, firstAt, lastAt: firstAt + 60_000 };
  expect(group).toEqual({ ...cause, ...seen, id: group.id, source: 'client', message: '… is not iterable' });
  await admin.call('DELETE /api/admin/errors/:id', { params: { id: group.id } });
  expect(await groups()).toEqual([]);
});

test.for([
  { kind: '<script>' },
  { frame: 'mai@example.org' },
  { place: '/deck-link/8f3a' },
  { message: 'a'.repeat(161) },
])('a report with %j is refused', async (fault) => {
  const { body } = await reportVisit(server, {}, [{ ...cause, ...fault }]);
  expect(body).toEqual({ code: 'invalid', detail: expect.stringContaining(Object.keys(fault)[0]) });
});

test("a failed request is kept with its route, and a flood of clients' errors is bounded and spares it", async () => {
  const mai = await server.guest();
  server.hooks.runKept.push(async () => {
    throw new RangeError(`Invalid token ${mai.token}`);
  });
  expect((await mai.call('POST /api/runs', { body: await botRun(server, 'oddyssey') })).status).toBe(500);
  for (const batch of range(25)) {
    server.clock.now += 1;
    await reportVisit(
      server,
      {},
      range(10).map((column) => ({ ...cause, frame: `home.js:${batch}:${column}` })),
    );
    await server.sweeps.runAll('every five seconds');
  }
  const kept = await groups();
  expect(kept).toHaveLength(201);
  expect(kept[0].frame).toMatch(/^home.js:24:/);
  expect(kept.at(-1)).toMatchObject({
    source: 'server',
    kind: 'RangeError',
    message: 'Invalid token …',
    place: 'POST /api/runs',
    count: 1,
    frame: expect.stringMatching(/^errors\.test\.ts:\d+:\d+$/),
  });
});
