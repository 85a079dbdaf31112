import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { signIn, signUp } from '../../../server/accounts/testing/members.ts';
import { botRun, builtInContent } from '../../../server/testing/runs.ts';
import { testServer } from '../../../server/testing/server.ts';
import { randomId } from '../../storage/ids.ts';
import { MIGRATIONS } from '../../storage/schema.ts';
import { readQueue } from './queue.ts';
import { passes } from './sync.ts';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}));

const server = await testServer();
const origin = await server.listen();
const realFetch = fetch;
/** Stands between a device and the real server. `pass` lets the request through. */
let network;
const soundNetwork = () => (network = (_route, pass) => pass());
soundNetwork();
afterEach(soundNetwork);
vi.stubGlobal('fetch', (path, options) =>
  network(`${options.method} ${path}`, () => realFetch(origin + path, options), options.body),
);

const refusal = (status, code, headers) => Response.json({ code }, { status, headers });
const card = (id, answer = id) => ({ id, prompt: `${id}?`, answer });
let clock = 0;

async function deviceWith(session) {
  const database = await openDB(randomId(), 1, { upgrade: MIGRATIONS[0] });
  const device = {
    database,
    session,
    sync: async (orders) => (await passes(database, { session: device.session, ...orders })).stop,
    queue: () => readQueue(database, true),
    answers: async (id = 'deck') => (await database.get('deckItems', id))?.map(({ answer }) => answer),
    async saveDeck(items, id = 'deck') {
      await database.put('decks', { id, title: id, count: items.length, updatedAt: ++clock });
      await database.put('deckItems', items, id);
    },
    deleteDeck: () => Promise.all(['decks', 'deckItems'].map((store) => database.delete(store, 'deck'))),
    async saveRun({ actions, ...header }, content) {
      await database.put('runs', header);
      await database.put('logs', actions, header.id);
      if (content) await database.put('snapshots', content, header.contentHash);
    },
  };
  return device;
}

async function twoDevices() {
  const { username } = await signUp(await server.guest());
  const open = async () => deviceWith((await signIn(server, username)).body);
  return [await open(), await open()];
}

async function withOneDeck() {
  const devices = await twoDevices();
  await devices[0].saveDeck([card('a'), card('b')]);
  await syncInTurn(...devices);
  return devices;
}

async function syncInTurn(...devices) {
  for (const device of devices) expect(await device.sync()).toBeUndefined();
}

const rowsOf = (table, { session }) =>
  server.db.selectFrom(table).selectAll().where('playerId', '=', session.player.id).execute();
const NOTHING = { runs: [], reviews: [], preferences: [], decks: [], refused: [] };

test('a run travels with its snapshot, and one that fails its check keeps its reason', async () => {
  const [phone, laptop] = await twoDevices();
  const builtIn = await builtInContent(server, 'oddyssey');
  const content = { ...builtIn, subject: { ...builtIn.subject, title: 'Mine' } };
  const [own, edited] = [await botRun(server, 'oddyssey', { content }), await botRun(server, 'oddyssey')];
  await phone.saveRun(own, content);
  await phone.saveRun({ ...edited, outcome: { ...edited.outcome, score: 1e6 } });
  await phone.saveRun({ ...(await botRun(server, 'oddyssey')), outcome: undefined });
  await syncInTurn(phone, laptop);
  for (const { database, queue } of [phone, laptop]) {
    expect(await database.get('ledger', `run/${own.id}`)).toEqual({ trust: 'replay-checked' });
    expect(await database.get('ledger', `run/${edited.id}`)).toEqual({ trust: 'practice', reason: 'outcome_differs' });
    expect(await database.get('snapshots', own.contentHash)).toEqual(content);
    expect(await queue()).toEqual(NOTHING);
  }
  expect(await laptop.database.count('runs')).toBe(2);
});

test('a guest sends reviews but no decks, and a damaged review holds up no other', async () => {
  const guest = await deviceWith((await server.call('POST /api/guests')).body);
  await guest.saveDeck([card('a')]);
  for (const [id, atMs] of [
    ['a', 1],
    ['b', 'never'],
    ['c', 3],
  ])
    await guest.database.put('reviews', { kind: 'undo', id, deckId: 'deck', atMs, reviewId: 'x' });
  await syncInTurn(guest);
  expect((await rowsOf('documents', guest)).map(({ key }) => key).toSorted()).toEqual(['a', 'c']);
  expect((await guest.queue()).refused).toEqual([{ kind: 'review', id: 'b', code: 'invalid' }]);
});

test('an edit beats a deletion, whichever reaches the server first', async () => {
  const [phone, laptop] = await withOneDeck();
  for (const [answer, order] of [
    ['first', [phone, laptop, phone]],
    ['second', [laptop, phone, laptop]],
  ]) {
    await phone.deleteDeck();
    await laptop.saveDeck([card('a', answer)]);
    await syncInTurn(...order);
    expect([await phone.answers(), await laptop.answers()]).toEqual([[answer], [answer]]);
  }
});

test('a save whose answer was lost is no conflict with the next edit', async () => {
  const [phone, laptop] = await withOneDeck();
  network = async (route, pass) => {
    const response = await pass();
    return route === 'PUT /api/documents' ? Response.error() : response;
  };
  await phone.saveDeck([card('a', 'Par'), card('b')]);
  expect(await phone.sync()).toMatchObject({ code: 'unreachable' });
  soundNetwork();
  await phone.saveDeck([card('a', 'Paris'), card('b')]);
  await syncInTurn(phone, laptop);
  expect(await laptop.answers()).toEqual(['Paris', 'b']);
});

test('a server restored to an older state gets everything again, and undoes nothing', async () => {
  const [phone, laptop] = await withOneDeck();
  const [older] = await rowsOf('documents', phone);
  const holds = await rowsOf('holds', phone);
  await phone.saveDeck([card('a', 'newer'), card('c')]);
  await phone.saveRun(await botRun(server, 'oddyssey'));
  await syncInTurn(phone, laptop);

  for (const table of ['documents', 'runs', 'waitingRuns', 'holds'])
    await server.db.deleteFrom(table).where('playerId', '=', older.playerId).execute();
  await server.db.insertInto('documents').values(older).execute();
  await server.db.insertInto('holds').values(holds).execute();
  await server.db.updateTable('players').set({ lastChange: older.change }).where('id', '=', older.playerId).execute();
  await server.db.deleteFrom('epoch').execute();

  await syncInTurn(laptop, phone, laptop);
  for (const device of [phone, laptop]) expect(await device.answers()).toEqual(['newer', 'c']);
  expect(await rowsOf('runs', phone)).toHaveLength(1);
});

test("another account's deletion of a deck with the same id deletes nothing here", async () => {
  const [[phone], [other]] = [await withOneDeck(), await withOneDeck()];
  await other.deleteDeck();
  await syncInTurn(other);
  phone.session = other.session;
  await syncInTurn(phone, other);
  expect([await phone.answers(), await other.answers()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

test('a deck that is too large is set aside until it changes, and a full quota keeps one waiting', async () => {
  const [phone, laptop] = await twoDevices();
  network = (route, pass, body) => {
    const text = route.startsWith('PUT /api/blobs') ? new TextDecoder().decode(body) : '';
    if (text.includes('huge?')) return new Response('<h1>Too large</h1>', { status: 413 });
    return text.includes('large?') ? refusal(507, 'quota_full') : pass();
  };
  for (const id of ['huge', 'large', 'small']) await phone.saveDeck([card(id)], id);
  expect(await phone.sync()).toMatchObject({ code: 'quota_full' });
  expect(await phone.queue()).toMatchObject({ decks: [{ id: 'large' }], refused: [{ id: 'huge', code: 'too_large' }] });
  await syncInTurn(laptop);
  expect(await laptop.database.getAllKeys('decks')).toEqual(['small']);

  soundNetwork();
  await phone.saveDeck([card('less')], 'huge');
  await syncInTurn(phone, laptop);
  expect(await laptop.database.count('decks')).toBe(3);
  expect(await phone.queue()).toEqual(NOTHING);
});

test('two tabs that merge at once keep one copy of each version', async () => {
  const [phone, laptop] = await withOneDeck();
  await laptop.saveDeck([card('a', 'laptop'), card('b')]);
  await syncInTurn(laptop);
  await phone.saveDeck([card('a', 'phone'), card('b')]);
  expect(await Promise.all([phone.sync(), phone.sync()])).toEqual([undefined, undefined]);
  await syncInTurn(laptop);
  for (const device of [phone, laptop]) {
    expect(await device.answers()).toEqual(['phone', 'laptop', 'b']);
    expect(await device.database.get('ledger', 'clashes/deck')).toHaveLength(1);
    expect(await device.queue()).toEqual(NOTHING);
  }
});

test('the setting changed last counts, but a fast clock does not beat a change made after seeing it', async () => {
  const [phone, laptop] = await twoDevices();
  const choose = (device, value, updatedAt) => device.database.put('settings', { name: 'theme', value, updatedAt });
  const themes = () =>
    Promise.all([phone, laptop].map(async ({ database }) => (await database.get('settings', 'theme')).value));
  await choose(phone, 'light', 900);
  await choose(laptop, 'contrast', 100);
  await syncInTurn(laptop, phone, laptop);
  expect(await themes()).toEqual(['light', 'light']);
  await choose(laptop, 'dark', 200);
  await syncInTurn(laptop, phone);
  expect(await themes()).toEqual(['dark', 'dark']);
});
