import { expect, test } from 'vitest';
import { signUp } from '../accounts/testing/members.ts';
import { countTeam, readTeams } from '../matches/teams.ts';
import { followWaitingRuns } from '../runs/waiting.ts';
import { everyRow } from '../testing/rows.ts';
import { botRun, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { newAdmin } from './testing/admins.ts';

const server = await testServer();
const admin = await newAdmin(server);
const suspend = ({ id }, reason = '') =>
  admin.call('PUT /api/admin/accounts/:id/suspension', { params: { id }, body: { reason } });
const restore = ({ id }) => admin.call('DELETE /api/admin/accounts/:id/suspension', { params: { id } });

async function play(player, accuracy) {
  const record = await botRun(server, 'oddyssey', { accuracy });
  expect((await player.call('POST /api/runs', { body: record })).body.trust).toBe('replay-checked');
  return record.outcome.score;
}

async function boardsFor(player) {
  const game = { params: { game: 'oddyssey' }, query: { division: 'standard' } };
  const boards = [await player.call('GET /api/boards/games/:game', game), await player.call('GET /api/boards/weekly')];
  return boards.map(({ body: { top, players } }) => ({ players, ids: top.map((place) => place.player.id), top }));
}

test('a suspended player is off the boards, and comes back with what they played meanwhile', async () => {
  const [cheat, honest] = [await server.guest(), await server.guest()];
  await play(honest, 0.7);
  await play(cheat, 0.7);
  await followWaitingRuns(server);
  const boardRows = async () => (await everyRow(server.db)).filter((row) => row.startsWith('board'));
  const before = await boardRows();
  await suspend(cheat);
  expect(await boardRows()).not.toEqual(before);
  await restore(cheat);
  expect(await boardRows()).toEqual(before);

  await suspend(cheat);
  const alone = { players: 1, ids: [honest.id] };
  expect(await boardsFor(honest)).toMatchObject([alone, alone]);
  const best = await play(cheat, 1);
  expect(await boardsFor(honest)).toMatchObject([alone, alone]);
  await restore(cheat);
  const [game, weekly] = await boardsFor(honest);
  expect([game.players, weekly.players]).toEqual([2, 2]);
  expect(game.top.find(({ player }) => player.id === cheat.id).score).toBe(best);
});

test('they are told why on every social route, and keep all that is their own', async () => {
  const mai = await signUp(await server.guest());
  await play(mai, 0.9);
  await suspend(mai, 'Pestering <others>');
  for (const name of [
    'GET /api/friends',
    'POST /api/friends/requests',
    'GET /api/challenges',
    'POST /api/matches/queue',
    'GET /api/events',
    'GET /api/feed',
    'POST /api/teams',
    'PUT /api/runs/:id/link',
    'GET /api/boards/weekly',
    'PUT /api/account/alias',
    'POST /api/account/merge',
  ])
    expect((await mai.call(name)).body, name).toEqual({ code: 'suspended', detail: 'Pestering <others>' });
  const merge = { body: { accountToken: mai.token } };
  expect((await (await server.guest()).call('POST /api/account/merge', merge)).body.code).toBe('suspended');

  const deck = { kind: 'deck', key: 'mine', basedOn: 0, body: { title: 'Mine' } };
  expect((await mai.call('PUT /api/documents', { body: deck })).status).toBe(200);
  const { body } = await mai.call('GET /api/changes', { query: { own: 'true' } });
  expect([body.runs.length, body.documents.length]).toEqual([1, 1]);
  expect((await mai.call('GET /api/account/data')).status).toBe(200);
  const promotion = { params: { id: mai.id }, body: { role: 'admin' } };
  expect((await admin.call('PUT /api/admin/accounts/:id/role', promotion)).body.code).toBe('is_suspended');
  await restore(mai);
  expect((await mai.call('GET /api/friends')).status).toBe(200);
});

test('others see nothing of them in search, friends, events, pairs or deck links, until they are restored', async () => {
  const [mai, other] = [await server.guest(), await server.guest()];
  await mai.call('POST /api/friends/requests', { body: { playerId: other.id } });
  await other.call('POST /api/friends/requests', { body: { playerId: mai.id } });
  const [{ id }] = (await server.call('GET /api/events/active')).body.events;
  await mai.call('POST /api/events/:id/play', { params: { id }, body: {} });
  await server.db.updateTable('eventEntries').set({ standing: '1', runs: 1 }).where('playerId', '=', mai.id).execute();
  await countTeam(server.db, 'pairs', [mai.id, other.id], 10, server.now());
  const link = { params: { deckId: 'mine' }, body: { blob: await uploadBlob(mai, Buffer.from('deck')), media: [] } };
  const { key } = (await mai.call('PUT /api/decks/:deckId/link', link)).body;
  const isIn = (answer) => JSON.stringify(answer).includes(mai.id);
  const sightings = async () => ({
    search: isIn(await other.call('GET /api/friends/search', { query: { alias: mai.alias } })),
    friends: isIn(await other.call('GET /api/friends')),
    event: isIn(await other.call('GET /api/events/:id', { params: { id } })),
    pairs: isIn(await readTeams(server.db, 'pairs', other.id)),
    link: (await server.call('GET /api/deck-links/:key', { params: { key } })).status === 200,
  });

  await suspend(mai);
  await suspend(mai, 'a second time');
  expect(await sightings()).toEqual({ search: false, friends: false, event: false, pairs: false, link: false });
  await restore(mai);
  expect(await sightings()).toEqual({ search: true, friends: true, event: true, pairs: true, link: true });
});
