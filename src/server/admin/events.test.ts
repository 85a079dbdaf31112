import { expect, test } from 'vitest';
import { HOUR_MS } from '#core/calendar.ts';
import { testServer } from '../testing/server.ts';
import { newAdmin } from './testing/admins.ts';

const server = await testServer();
const [admin, guest] = [await newAdmin(server), await server.guest()];

async function make(fields) {
  const usual = {
    game: 'oddyssey',
    subjectId: 'geography',
    options: { mode: 'expert' },
    endsAt: server.now() + HOUR_MS,
  };
  return (await admin.call('POST /api/admin/events', { body: { ...usual, ...fields } })).body;
}
const end = async (id) => (await admin.call('POST /api/admin/events/:id/end', { params: { id } })).body;
const join = (id) => guest.call('POST /api/events/:id/play', { params: { id }, body: {} });
async function listed(matches) {
  await server.sweeps.runAll('every minute');
  return (await admin.call('GET /api/admin/events')).body.events.find(matches);
}

test.for([
  { options: { mode: 'expert' } },
  { game: 'this-or-that', subjectId: 'electrical/1', options: {} },
  { game: 'tower-defense', subjectId: 'deck/world-capitals', options: { level: 1, relaxed: false } },
])('an event made by hand can be joined at once, and no more once it is ended: %j', async (fields) => {
  const { id } = await make(fields);
  expect((await join(id)).status).toBe(200);
  const event = await listed((each) => each.id === id);
  expect(event).toMatchObject({ status: 'active', players: 1, isWeekly: false, options: fields.options });
  server.clock.now += 1000;
  await end(id);
  expect(await listed((each) => each.id === id)).toMatchObject({ status: 'completed', endsAt: server.now() });
  expect((await join(id)).body.code).toBe('event_over');
});

test('one that has not started is called off, unless it is a weekly one', async () => {
  const { id } = await make({ startsAt: server.now() + HOUR_MS / 2 });
  expect((await join(id)).body.code).toBe('not_started');
  await end(id);
  expect(await listed((each) => each.id === id)).toBeUndefined();
  expect((await end((await listed(({ status }) => status === 'upcoming')).id)).code).toBe('weekly_not_started');
});

test("this week's event, once ended, is not made again", async () => {
  await end('week-2026-12-21');
  expect(await listed(({ id }) => id === 'week-2026-12-21')).toMatchObject({ status: 'completed', isWeekly: true });
});

test('an event that could not be played is refused, with the cause', async () => {
  expect(await make({ subjectId: 'nothing' })).toEqual({ code: 'not_built_in' });
  expect(await make({ options: { mode: 'easy' } })).toEqual({
    code: 'invalid',
    detail: expect.stringContaining('mode'),
  });
  expect(await make({ startsAt: server.now() + HOUR_MS })).toEqual({ code: 'ends_too_soon', detail: '5' });
  expect(await make({ endsAt: server.now() + 9000 * HOUR_MS })).toEqual({ code: 'ends_too_late', detail: '365' });
});
