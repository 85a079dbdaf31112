import { describe, expect, test } from 'vitest';
import { HOUR_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { about, befriend } from '../friends/testing/friends.ts';
import { enter } from '../live/testing/rooms.ts';
import { testServer } from '../testing/server.ts';
import { hearNews } from '../testing/sockets.ts';
import { eventsOn, join } from './testing/events.ts';

const server = await testServer();
const url = await server.listen();
const { newEvent, begin, finish, play } = eventsOn(server);

const wait = (ms) => (server.clock.now += ms);
const read = async (player, event) => (await player.call('GET /api/events/:id', about(event))).body;
const placesIn = ({ standings }) => standings.top.map(({ rank, player }) => [rank, player.id]);
const keptRuns = ({ id }) => server.db.selectFrom('runs').selectAll().where('playerId', '=', id).execute();

test.for(['GET /api/events/:id', 'GET /api/events/:id/teams'])(
  '%s answers a player ten times a minute for any one event',
  async (route) => {
    const [player, event, other] = [await server.guest(), await newEvent(), await newEvent()];
    for (const _ of range(10)) expect((await player.call(route, about(event))).status).toBe(200);
    const { status, headers } = await player.call(route, about(event));
    expect([status, Number(headers['retry-after']) > 0]).toEqual([429, true]);
    expect((await player.call(route, about(other))).status).toBe(200);
  },
);

describe('the weekly event', () => {
  const listOf = async (one) =>
    (await (await one.guest()).call('GET /api/events')).body.events.map((e) => `${e.id} ${e.subject.id} ${e.status}`);

  test('starts on Monday at 00:00 UTC, is told once by two processes, and catches up after weeks off', async () => {
    const clock = { now: Date.parse('2026-12-27T23:59:59.999Z') };
    const one = await testServer({}, undefined, clock);
    const other = await testServer({}, one.place, clock);
    expect(await listOf(other)).toEqual([
      'week-2026-12-21 world-football active',
      'week-2026-12-28 anime-universe upcoming',
      'week-2027-01-04 science-discovery upcoming',
      'week-2027-01-11 space-explorers upcoming',
    ]);
    const told = [];
    for (const { bus } of [one, other]) bus.subscribe('everyone', ({ news }) => told.push(news));

    clock.now += 1;
    await Promise.all([one, other, one, other].map(({ sweeps }) => sweeps.runAll('every minute')));
    expect(told).toEqual([{ type: 'event', event: 'started', id: 'week-2026-12-28' }]);
    expect(await listOf(one)).toEqual([
      'week-2026-12-28 anime-universe active',
      'week-2027-01-04 science-discovery upcoming',
      'week-2027-01-11 space-explorers upcoming',
      'week-2027-01-18 street-foods upcoming',
      'week-2026-12-21 world-football completed',
    ]);

    clock.now = Date.parse('2027-03-03T09:00:00Z');
    const restarted = await testServer({}, one.place, clock);
    expect((await restarted.call('GET /api/events/active', { query: { language: 'ja' } })).body.events).toMatchObject([
      {
        id: 'week-2027-03-01',
        subject: { id: 'world-history', title: '世界の歴史' },
        startsAt: Date.parse('2027-03-01T00:00:00Z'),
        endsAt: Date.parse('2027-03-08T00:00:00Z'),
      },
    ]);

    await one.db.updateTable('events').set({ subjectId: 'mythology' }).where('id', '=', 'week-2027-03-22').execute();
    clock.now += 7 * 24 * HOUR_MS;
    await one.sweeps.runAll('every minute');
    expect(await listOf(one)).toContain('week-2027-03-29 world-football upcoming');
  });
});

test('an event cannot be joined before its start, which reaches an open device', async () => {
  const player = await server.guest();
  const news = await hearNews(server, player);
  const event = await newEvent({ startsAt: server.now() + 1000, announcedAt: null });
  expect(await join(player, event)).toMatchObject({ status: 409, body: { code: 'not_started' } });
  expect((await join(player, { id: 'none' })).status).toBe(404);
  wait(1000);
  await server.sweeps.runAll('every five seconds');
  expect(await news.next('event')).toEqual({ type: 'event', event: 'started', id: event.id });
});

test('the best run counts, ties go to the earlier, and every run is kept as server-run', async () => {
  const [event, ann, bob] = [await newEvent(), await server.guest(), await server.guest()];
  await play(bob, event, 1);
  const best = await play(ann, event, 3);
  await play(ann, event, 2);
  expect(await play(bob, event, 3)).toBe(best);
  await play(ann, event, 3);
  const page = await read(ann, event);
  expect(placesIn(page)).toEqual([
    [1, ann.id],
    [2, bob.id],
  ]);
  expect(page.standings).toMatchObject({ players: 2, own: { rank: 1, score: best, right: 3, asked: 3, runs: 3 } });
  const kept = await keptRuns(ann);
  expect(kept.map(({ trust }) => trust)).toEqual(['server-run', 'server-run', 'server-run']);
  expect(new Set(kept.map(({ record }) => JSON.parse(record).seed)).size).toBe(3);
});

test('each run is in the language, and on the date, that the player has then', async () => {
  const [event, player] = [await newEvent(), await server.guest()];
  await finish(await begin(player, event, { language: 'vi' }), 1);
  await finish(await begin(player, event, { language: 'fr', minutesAheadOfUtc: 780 }), 1);
  const records = (await keptRuns(player)).map(({ record }) => JSON.parse(record));
  expect(records.map(({ subject, localDate }) => `${localDate} ${subject.title}`).toSorted()).toEqual([
    '2026-12-23 Địa lý',
    '2026-12-24 Geography',
  ]);
});

test('joining from two devices at once gives one room, and a second device takes over the open run', async () => {
  const [event, player] = [await newEvent(), await server.guest()];
  await Promise.all([join(player, event), join(player, event)]);
  expect(await server.db.selectFrom('rooms').select('id').where('ownerId', '=', player.id).execute()).toHaveLength(1);
  const first = await begin(player, event);
  const { token, attempt } = (await join(player, event)).body;
  expect([attempt, await first.closed]).toEqual([1, 4409]);
  const second = await enter(url, token);
  expect(second.run.id).toBe(first.run.id);
  await finish(second, 1);
  expect((await join(player, event)).body.attempt).toBe(2);
});

test('a run that began in time counts, and one that began later does not', async () => {
  const [event, player] = [await newEvent({ endsAt: server.now() + 1 }), await server.guest()];
  const { run } = await begin(player, event);
  wait(1);
  expect(await read(player, event)).toMatchObject({ event: { status: 'completed' }, isFinal: false, hasOpenRun: true });
  expect((await join(await server.guest(), event)).body.code).toBe('event_over');
  const client = await enter(url, (await join(player, event)).body.token);
  expect(client.run.id).toBe(run.id);
  const score = await finish(client, 1);

  await client.ask({ type: 'start' });
  expect((await read(player, event)).isFinal).toBe(true);
  expect(await finish(client, 4)).toBeGreaterThan(score);
  expect((await read(player, event)).standings.own).toMatchObject({ score, runs: 1 });
  expect((await join(player, event)).body.code).toBe('event_over');
});

test('a run counts although the quota is full', async () => {
  const [event, player] = [await newEvent(), await server.guest()];
  const { QUOTA_MB } = server.settings;
  server.settings.QUOTA_MB = 0.000_001;
  const score = await play(player, event, 1).finally(() => (server.settings.QUOTA_MB = QUOTA_MB));
  expect(await keptRuns(player)).toEqual([]);
  expect((await read(player, event)).standings.own.score).toBe(score);
});

test('a block hides both from each other, and a school shows only friends', async () => {
  const event = await newEvent();
  const [ann, bob, cat] = [await server.guest(), await server.guest(), await server.guest()];
  for (const [index, player] of [ann, bob, cat].entries()) await play(player, event, 3 - index);
  await bob.call('PUT /api/blocks/:id', about(ann));
  await befriend(bob, cat);
  expect(placesIn(await read(ann, event)).flat()).toEqual([1, ann.id, 3, cat.id]);
  expect(placesIn(await read(bob, event)).flat()).toEqual([2, bob.id, 3, cat.id]);
  expect(JSON.stringify((await bob.call('GET /api/events')).body)).not.toContain(ann.id);

  const school = await testServer({ SCHOOL_MODE: 'true' }, server.place, server.clock);
  const inSchool = school.deviceOf({ token: cat.token, player: {} });
  const page = await read(inSchool, event);
  expect(placesIn(page).flat()).toEqual([1, bob.id, 2, cat.id]);
  expect(page).toMatchObject({ friendsOnly: true, standings: { players: 2, own: { rank: 2 } } });
  expect(JSON.stringify((await inSchool.call('GET /api/events')).body)).not.toContain(ann.id);
});

test('a player below the top 50 has their rank, which outlasts their idle room', async () => {
  const [event, player] = [await newEvent({ endsAt: server.now() + 48 * HOUR_MS }), await server.guest()];
  await play(player, event, 1);
  const entry = await server.db
    .selectFrom('eventEntries')
    .selectAll()
    .where('eventId', '=', event.id)
    .executeTakeFirst();
  for (const index of range(55)) {
    const tied = { ...entry, playerId: (await server.guest()).id, roomId: null, at: entry.at + (index < 52 ? -1 : 1) };
    await server.db.insertInto('eventEntries').values(tied).execute();
  }
  wait(25 * HOUR_MS);
  await server.sweeps.runAll('hourly');
  expect(await server.db.selectFrom('rooms').select('id').where('id', '=', entry.roomId).execute()).toEqual([]);
  const { standings } = await read(player, event);
  expect([standings.top.length, standings.own.rank, standings.players]).toEqual([50, 53, 56]);
  await play(player, event, 2);
  expect((await read(player, event)).standings.own).toMatchObject({ rank: 1, runs: 2 });
});
