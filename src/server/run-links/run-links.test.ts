import { expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { bestsOf } from '../boards/bests.ts';
import { followWaitingRuns } from '../runs/waiting.ts';
import { about, befriend } from '../friends/testing/friends.ts';
import { botRun, builtInContent, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { runOnPrivateDeck, sentRun, share } from './testing/links.ts';

const server = await testServer();

const open = (device, { key }) => device.call('GET /api/run-links/:key', { params: { key } });
const listOf = async (device) => (await device.call('GET /api/run-links')).body.links;
const readBlob = (hash, { key }) => server.call('GET /api/blobs/:hash', { params: { hash }, query: { grant: key } });
async function gameBoardsOf(device, game) {
  await followWaitingRuns(server);
  return (await bestsOf(server.db, device.id)).filter(({ board }) => board.includes(game));
}

async function sharedRun(game?, fields?) {
  const [sharer, guest] = [await server.guest(), await server.guest()];
  const run = await sentRun(server, sharer, game, fields);
  return { sharer, guest, run, link: (await share(sharer, run)).body };
}

async function sharedDeck() {
  const [sharer, guest] = [await server.guest(), await server.guest()];
  const run = await runOnPrivateDeck(server, sharer);
  return { sharer, guest, run, link: (await share(sharer, run, true)).body };
}

test.for(['this-or-that', 'whenabouts', 'oddyssey', 'tower-defense'])(
  'a link to %s deals a stranger the same questions, and their run stays off the boards',
  async (game) => {
    const first = await botRun(server, game);
    const seen = first.outcome.items.map(({ id }) => id).slice(0, 5);
    const { sharer, guest, run, link } = await sharedRun(game, { options: { ...first.options, seen } });
    const { body } = await open(guest, link);
    expect(body).toMatchObject({ contentHash: run.contentHash, isOwn: false, opensDeck: false });
    expect(body.sharer).toEqual({ id: sharer.id, alias: sharer.alias });
    expect(body.mark.score).toBe(run.outcome.score);
    expect(body).not.toHaveProperty('actions');

    const { seed, options } = body;
    const answer = await botRun(server, game, { seed, options, origin: { kind: 'link', id: link.key } });
    expect(answer.outcome.items).toEqual(run.outcome.items);
    expect((await guest.call('POST /api/runs', { body: answer })).body).toEqual({ trust: 'replay-checked' });
    expect(await gameBoardsOf(guest, game)).toEqual([]);
    expect(await gameBoardsOf(sharer, game)).not.toEqual([]);
  },
);

test("a link's deal is refused when it is sent as the player's own", async () => {
  const { guest, run } = await sharedRun();
  const body = await botRun(server, 'oddyssey', { seed: run.seed });
  expect(await guest.call('POST /api/runs', { body })).toMatchObject({ status: 403, body: { code: 'not_yours' } });
});

test('a link to a Daily deals Free Play, and an answer that calls itself a Daily gets no rank', async () => {
  const { guest, run, link } = await sharedRun('whenabouts');
  expect((await open(guest, link)).body).toMatchObject({ options: { mode: 'free' }, division: ['daily'] });
  await sentRun(server, guest, 'whenabouts', { seed: run.seed, origin: { kind: 'link', id: link.key } });
  expect(await gameBoardsOf(guest, 'whenabouts')).toEqual([]);
});

test('a run has one link, also when two devices ask at once', async () => {
  const sharer = await server.guest();
  const run = await sentRun(server, sharer);
  const [one, other] = await Promise.all([share(sharer, run), share(sharer, run)]);
  expect(other.body).toEqual(one.body);
  expect(await listOf(sharer)).toEqual([one.body]);
  expect((await open(sharer, one.body)).body.isOwn).toBe(true);
});

test('a private deck is opened only with consent, pictures included, and only until the link is ended', async () => {
  const [sharer, guest] = [await server.guest(), await server.guest()];
  const picture = await uploadBlob(sharer, Buffer.from('a picture'));
  const [first, ...others] = sampleDeck().items;
  const items = [{ ...first, prompt: [{ type: 'image', media: picture, alt: 'A map' }] }, ...others];
  const run = await runOnPrivateDeck(server, sharer, { items });
  expect(await share(sharer, run)).toMatchObject({ status: 409, body: { code: 'private_deck' } });
  expect(await listOf(sharer)).toEqual([]);

  const link = (await share(sharer, run, true)).body;
  expect(link.opensDeck).toBe(true);
  expect((await share(sharer, run)).body).toEqual(link);
  for (const hash of [run.contentHash, picture]) expect((await readBlob(hash, link)).status).toBe(200);

  await sharer.call('DELETE /api/run-links/:key', { params: { key: link.key } });
  expect((await open(guest, link)).status).toBe(404);
  for (const hash of [run.contentHash, picture]) expect((await readBlob(hash, link)).status).toBe(404);
  expect((await share(sharer, run, true)).body.key).not.toBe(link.key);
});

test('a run that was played before its link ended is still kept', async () => {
  const { sharer, guest, run, link } = await sharedRun();
  await sharer.call('DELETE /api/run-links/:key', { params: { key: link.key } });
  const body = await botRun(server, 'oddyssey', { seed: run.seed, origin: { kind: 'link', id: link.key } });
  expect((await guest.call('POST /api/runs', { body })).status).toBe(200);
});

test('a link dies with its account', async () => {
  const { sharer, guest, run, link } = await sharedDeck();
  expect((await sharer.call('DELETE /api/account', { body: {} })).status).toBe(200);
  expect((await open(guest, link)).status).toBe(404);
  expect((await readBlob(run.contentHash, link)).status).toBe(404);
});

test('a link is missing across a block, whoever made it', async () => {
  const { sharer, guest, link } = await sharedRun();
  for (const [one, other] of [
    [sharer, guest],
    [guest, sharer],
  ]) {
    await one.call('PUT /api/blocks/:id', about(other));
    expect(await open(guest, link)).toMatchObject({ status: 404, body: { code: 'not_found' } });
    await one.call('DELETE /api/blocks/:id', about(other));
    expect((await open(guest, link)).status).toBe(200);
  }
});

test('a link is missing while its sharer is suspended', async () => {
  const { sharer, guest, link } = await sharedRun();
  const suspend = (suspension) =>
    server.db.updateTable('players').set({ suspension }).where('id', '=', sharer.id).execute();
  await suspend('other');
  expect((await open(guest, link)).status).toBe(404);
  await suspend(null);
  expect((await open(guest, link)).status).toBe(200);
});

test('in school mode only a friend is told who shared', async () => {
  const { sharer, guest, link } = await sharedRun();
  const school = await testServer({ SCHOOL_MODE: 'true' }, server.place, server.clock);
  const pupil = school.deviceOf({ token: guest.token, player: guest });
  expect((await open(pupil, link)).body).toMatchObject({ key: link.key });
  expect((await open(pupil, link)).body).not.toHaveProperty('sharer');
  await befriend(sharer, guest);
  expect((await open(pupil, link)).body.sharer.id).toBe(sharer.id);
});

test('only a checked run, on a deal and content that the player may give out, gets a link', async () => {
  const player = await server.guest();
  const codeOf = async (fields) =>
    (await share(player, await sentRun(server, player, 'oddyssey', fields), true)).body.code;
  const madeUp = { ...(await builtInContent(server, 'oddyssey')), accent: '#123456' };
  await uploadBlob(player, madeUp);
  expect(await codeOf({ actions: [] })).toBe('not_checked');
  expect(await codeOf({ content: madeUp })).toBe('own_questions');
  for (const kind of ['challenge', 'link', 'room'])
    expect(await codeOf({ origin: { kind, id: 'elsewhere' } })).toBe('not_own_deal');
  expect((await share(player, { id: 'unsent' })).body.code).toBe('not_found');
});

test('a player has at most 200 links', async () => {
  const { sharer } = await sharedRun();
  const row = await server.db.selectFrom('runLinks').selectAll().where('playerId', '=', sharer.id).executeTakeFirst();
  const copies = range(199).map((number) => ({ ...row, key: `copy${number}`, runId: `run${number}` }));
  await server.db.insertInto('runLinks').values(copies).execute();
  const run = await sentRun(server, sharer);
  expect((await share(sharer, run)).body).toEqual({ code: 'too_many_links', detail: '200' });
  await sharer.call('DELETE /api/run-links/:key', { params: { key: 'copy0' } });
  expect((await share(sharer, run)).status).toBe(200);
});

test('a link expires after 30 days, the sweep closes its deck, and the run can be shared anew', async () => {
  const [swept, renewed] = [await sharedDeck(), await sharedDeck()];
  server.clock.now += 30 * DAY_MS - 1;
  expect((await open(swept.guest, swept.link)).status).toBe(200);
  server.clock.now += 1;
  expect((await open(swept.guest, swept.link)).status).toBe(404);
  const fresh = (await share(renewed.sharer, renewed.run, true)).body;
  expect(fresh.key).not.toBe(renewed.link.key);

  await server.sweeps.runAll();
  expect((await readBlob(swept.run.contentHash, swept.link)).status).toBe(404);
  expect((await readBlob(renewed.run.contentHash, fresh)).status).toBe(200);
});
