import { beforeEach, expect, test } from 'vitest';
import { HOUR_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { botRun, builtInContent, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { standingOf } from './keys.ts';
import { daily, emptyBoards, keepResult } from './testing/results.ts';

const server = await testServer();
const WEDNESDAY_NOON = Date.parse('2026-12-23T12:00:00Z');
const MONDAY = Date.parse('2026-12-21T00:00:00Z');

let ann, bob, cat;
beforeEach(async () => {
  server.clock.now = WEDNESDAY_NOON;
  await emptyBoards(server);
  [ann, bob, cat] = await Promise.all(range(3).map(() => server.guest()));
});

const keep = (player, result) => keepResult(server, player, result);
const ask = (player, { game = 'oddyssey', ...query } = {}) =>
  player.call('GET /api/boards/games/:game', { params: { game }, query: { division: 'standard', ...query } });
const board = async (player, query) => (await ask(player, query)).body;
const scores = async (query) => (await board(ann, query)).top.map(({ score }) => score);
const order = async (player, query) => (await board(player, query)).top.map(({ rank, player: { id } }) => [rank, id]);

async function befriend(one, other) {
  await one.call('POST /api/friends/requests', { body: { playerId: other.id } });
  await other.call('POST /api/friends/requests', { body: { playerId: one.id } });
}

test('a standing is 36 digits that sort the better first', () => {
  expect(standingOf([12, 3])).toBe('499999987499999996499999999499999999');
  const bestFirst = [[1e12], [100], [9, 1], [9, 0, 0, 2], [9], [0], [-5]].map(standingOf);
  expect(bestFirst.toReversed().toSorted()).toEqual(bestFirst);
});

test.each([
  ['this-or-that', '', ['', 'electrical', 'electrical/1']],
  ['whenabouts', 'daily', ['', '2026-12-23']],
  ['oddyssey', 'standard', ['', 'geography']],
  ['tower-defense', 'level-1', ['', 'deck', 'deck/world-capitals']],
])('an uploaded run of %s stands once on each of its boards', { timeout: 60_000 }, async (game, division, scopes) => {
  const run = await botRun(server, game, { accuracy: 0.3 });
  for (const _ of range(2)) await ann.call('POST /api/runs', { body: run });
  const own = {
    rank: 1,
    player: { id: ann.id, alias: ann.alias },
    score: run.outcome.score,
    at: WEDNESDAY_NOON,
    right: run.outcome.items.filter(({ verdict }) => verdict === 'right').length,
    asked: run.outcome.items.length,
    trust: 'replay-checked',
  };
  for (const scope of scopes)
    for (const period of ['all', 'week'])
      expect(await board(ann, { game, division, scope, period })).toEqual({ top: [own], own, players: 1 });
});

test('a player has one row, their best, and a tie goes to the earlier run whenever it arrives', async () => {
  await keep(ann, { rank: [20], at: MONDAY + 3 });
  await keep(ann, { rank: [10], at: MONDAY });
  await keep(bob, { rank: [20], at: MONDAY + 2 });
  await keep(cat, { rank: [9], at: MONDAY });
  expect(await order(ann)).toEqual([bob, ann, cat].map(({ id }, index) => [index + 1, id]));
  await keep(ann, { rank: [20], at: MONDAY + 1 });
  expect((await board(ann)).own).toMatchObject({ rank: 1, score: 20, at: MONDAY + 1 });
});

test('theme, mode, extra time and week each narrow a board', async () => {
  await keep(ann, { rank: [50], at: MONDAY - 1 });
  await keep(ann, { rank: [40], at: MONDAY, subject: 'science' });
  await keep(ann, { rank: [30] });
  await keep(ann, { rank: [70], division: ['casual'] });
  await keep(ann, { rank: [90], timeFactor: 1.5 });
  expect(await scores()).toEqual([50]);
  expect(await scores({ period: 'week' })).toEqual([40]);
  expect(await scores({ period: 'week', scope: 'geography' })).toEqual([30]);
  expect(await scores({ division: 'casual' })).toEqual([70]);
  expect(await scores({ timeFactor: '1.5' })).toEqual([90]);
  expect(await scores({ timeFactor: '2' })).toEqual([]);
});

test('a shared deal, a run from the future and a date that is nobody’s today stand on no board', async () => {
  await keep(ann, { origin: { kind: 'challenge', id: 'c' } });
  await keep(ann, { origin: { kind: 'room', id: 'l' } });
  await keep(ann, { at: WEDNESDAY_NOON + 6 * 60_000 });
  await keep(ann, { localDate: '2026-12-25' });
  expect(await board(ann)).toEqual({ top: [], players: 0 });
  await keep(ann, { origin: { kind: 'room', id: 'r' }, trust: 'server-run' });
  await keep(bob, { at: WEDNESDAY_NOON + 4 * 60_000 });
  expect((await board(ann)).top.map(({ trust }) => trust)).toEqual(['server-run', 'replay-checked']);
});

test(
  'an edited score counts nowhere, and one’s own content only on the weekly board',
  { timeout: 60_000 },
  async () => {
    const run = await botRun(server, 'oddyssey');
    await ann.call('POST /api/runs', { body: { ...run, outcome: { ...run.outcome, score: 999, rank: [999] } } });
    const content = { ...(await builtInContent(server, 'oddyssey')), accent: '#123456' };
    await uploadBlob(bob, content);
    await bob.call('POST /api/runs', { body: await botRun(server, 'oddyssey', { content }) });
    expect(await scores()).toEqual([]);
    expect((await ann.call('GET /api/boards/weekly')).body.top).toMatchObject([{ player: { id: bob.id } }]);
  },
);

test('only the first try at a daily puzzle stands, even if it arrives last or had extra time', async () => {
  const query = { game: 'whenabouts', division: 'daily' };
  await keep(ann, daily('2026-12-22', { rank: [300], at: WEDNESDAY_NOON - 24 * HOUR_MS }));
  await keep(ann, daily('2026-12-23', { rank: [400], at: WEDNESDAY_NOON - HOUR_MS }));
  await keep(ann, daily('2026-12-23', { rank: [500] }));
  expect(await scores(query)).toEqual([400]);
  await keep(ann, daily('2026-12-23', { rank: [100], at: WEDNESDAY_NOON - 2 * HOUR_MS, timeFactor: 2 }));
  expect(await scores(query)).toEqual([300]);
  expect(await board(ann, { ...query, scope: '2026-12-23' })).toEqual({ top: [], players: 0 });
  expect(await scores({ ...query, scope: '2026-12-23', timeFactor: '2' })).toEqual([100]);
  await keep(bob, daily('2026-12-22', { rank: [500], localDate: '2026-12-23' }));
  expect(await scores(query)).toEqual([300]);
});

test('below the best 50 a player still has a rank, which follows uploads and deletions made at once', async () => {
  const others = await Promise.all(range(56).map(() => server.guest()));
  const climb = async (player, index) => {
    for (const rank of [[index % 5], [index < 52 ? 20 + (index % 3) : 10]])
      await keep(player, { rank, at: MONDAY + index });
  };
  await Promise.all([...others.map(climb), keep(ann, { rank: [10], at: MONDAY + 1000 })]);
  await keep(bob, { rank: [10], at: MONDAY });
  expect(await board(ann)).toMatchObject({ top: { length: 50 }, own: { rank: 58 }, players: 58 });
  expect((await board(bob)).own.rank).toBe(53);
  const leave = (player) => player.call('DELETE /api/account', { body: {} });
  await Promise.all([leave(others[0]), leave(others[1]), leave(others[55]), keep(cat, { rank: [21] })]);
  expect(await board(ann)).toMatchObject({ own: { rank: 56 }, players: 56 });
}, 60_000);

test('a friends’ board ranks friends alone, and a block hides each from the other', async () => {
  await Promise.all([keep(ann, { rank: [1] }), keep(bob, { rank: [2] }), keep(cat, { rank: [3] })]);
  await befriend(ann, bob);
  expect(await order(ann, { among: 'friends' })).toEqual([
    [1, bob.id],
    [2, ann.id],
  ]);
  await ann.call('PUT /api/blocks/:id', { params: { id: bob.id } });
  expect(await order(ann, { among: 'friends' })).toEqual([[1, ann.id]]);
  expect(await order(ann)).toEqual([
    [1, cat.id],
    [3, ann.id],
  ]);
  expect((await order(bob)).flat()).not.toContain(ann.id);
});

test('a new week starts empty on Monday, and the sweep leaves only all-time rows', async () => {
  await keep(ann, { rank: [5], right: ['a'] });
  server.clock.now = Date.parse('2026-12-27T23:59:59Z');
  await server.sweeps.runAll();
  expect(await scores({ period: 'week' })).toEqual([5]);
  server.clock.now += 1000;
  expect(await scores({ period: 'week' })).toEqual([]);
  await server.sweeps.runAll();
  for (const table of ['boardBests', 'boardCounts'])
    expect(await server.db.selectFrom(table).select('week').execute()).toEqual([{ week: 0 }, { week: 0 }]);
  expect(await server.db.selectFrom('cardDays').selectAll().execute()).toEqual([]);
  expect(await scores()).toEqual([5]);
}, 60_000);

test('one board answers a player ten times a minute, however it is spelt, and others stay open', async () => {
  for (const index of range(10)) expect((await ask(ann, { unknown: index })).status).toBe(200);
  const refused = await ask(ann, { period: 'all', scope: '' });
  expect(refused).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  for (const index of range(40)) expect((await ask(ann, { scope: `theme-${index}` })).status).toBe(200);
  expect((await ask(bob)).status).toBe(200);
});

test('an unknown game, version or choice is refused with its code', async () => {
  expect((await board(ann, { game: 'chess' })).code).toBe('not_found');
  expect((await board(ann, { rulesVersion: 99 })).code).toBe('not_found');
  expect((await board(ann, { timeFactor: 3 })).code).toBe('invalid');
  expect((await board(ann, { scope: 'a\0' })).code).toBe('invalid');
});

test('school mode leaves only friends’ boards', async () => {
  const pupil = await (await testServer({ SCHOOL_MODE: 'true' })).guest();
  expect((await pupil.call('GET /api/boards')).body.friendsOnly).toBe(true);
  expect(await ask(pupil)).toMatchObject({ status: 403, body: { code: 'school_mode' } });
  expect((await pupil.call('GET /api/boards/weekly')).body.code).toBe('school_mode');
  expect((await ask(pupil, { among: 'friends' })).status).toBe(200);
  expect((await pupil.call('GET /api/boards/weekly', { query: { among: 'friends' } })).status).toBe(200);
}, 60_000);
