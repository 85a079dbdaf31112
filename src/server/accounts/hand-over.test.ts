import { expect, test } from 'vitest';
import { deleteUnheldBlobs } from '../blobs/holds.ts';
import { challengeTo } from '../challenges/testing/challenges.ts';
import { dealOn, testClass } from '../classes/testing/classes.ts';
import { about, ask, befriend } from '../friends/testing/friends.ts';
import { addFact, readFacts } from '../progress/facts.ts';
import { everyRow } from '../testing/rows.ts';
import { botRun, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { signUp } from './testing/members.ts';

const server = await testServer({ QUOTA_MB: '0.2' });
const guests = (count) => Promise.all(Array.from({ length: count }, server.guest));
const guestAndAccount = async () => [await server.guest(), await signUp(await server.guest())];
const tryMerge = (guest, { token }) => guest.call('POST /api/account/merge', { body: { accountToken: token } });
const idsOf = (...players) => players.map(({ id }) => id).toSorted();

async function merge(guest, account) {
  expect(await tryMerge(guest, account)).toMatchObject({ status: 200 });
  expect((await everyRow(server.db)).filter((row) => row.includes(guest.id))).toEqual([]);
  await deleteUnheldBlobs(server.db);
}

async function circleOf(player) {
  const { friends, incoming, outgoing, blocked } = (await player.call('GET /api/friends')).body;
  const lists = Object.entries({ friends, incoming, outgoing, blocked }).filter(([, list]) => list.length > 0);
  return Object.fromEntries(lists.map(([name, list]) => [name, idsOf(...list)]));
}

test("a guest's friends, requests and blocks join the account's", async () => {
  const [guest, mai] = await guestAndAccount();
  const [friend, shared, asking, asked, crossed, pest] = await guests(6);
  for (const other of [friend, shared, mai]) await befriend(guest, other);
  await befriend(mai, shared);
  for (const [from, to] of [
    [asking, guest],
    [guest, asked],
    [crossed, guest],
    [mai, crossed],
    [mai, friend],
  ])
    await ask(from, to);
  await guest.call('PUT /api/blocks/:id', about(pest));
  await merge(guest, mai);
  expect(await circleOf(mai)).toEqual({
    friends: idsOf(friend, shared, crossed),
    incoming: [asking.id],
    outgoing: [asked.id],
    blocked: [pest.id],
  });
  expect(await circleOf(friend)).toEqual({ friends: [mai.id] });
});

test('a block of either outweighs a friendship with the other', async () => {
  const [[guest, mai], [ken, lan]] = [await guestAndAccount(), await guests(2)];
  await befriend(mai, ken);
  await ken.call('PUT /api/blocks/:id', about(guest));
  await befriend(guest, lan);
  await mai.call('PUT /api/blocks/:id', about(lan));
  await merge(guest, mai);
  expect([await circleOf(mai), await circleOf(ken)]).toEqual([{ blocked: [lan.id] }, { blocked: [mai.id] }]);
});

test('challenges go on with the account, with the result and the deck that the guest gave them', async () => {
  const [[guest, mai], ken] = [await guestAndAccount(), await server.guest()];
  for (const other of [ken, mai]) await befriend(guest, other);
  const send = async (from, to, fields) =>
    (await from.call('POST /api/challenges', { body: await challengeTo(server, to, fields) })).body;
  const onDeck = await send(guest, ken, await dealOn(guest, 'this-or-that'));
  const received = await send(ken, guest);
  await send(mai, guest);
  const { seed } = (await guest.call('POST /api/challenges/:id/accept', about(received))).body.deal;
  const origin = { kind: 'challenge', id: received.id };
  const play = async (player, accuracy) =>
    player.call('POST /api/runs', {
      body: await botRun(server, 'oddyssey', { seed, origin, options: received.options, accuracy }),
    });
  await play(guest, 1);
  await merge(guest, mai);

  await play(ken, 0);
  const { challenges } = (await mai.call('GET /api/challenges')).body;
  expect(idsOf(...challenges)).toEqual(idsOf(onDeck, received));
  expect(challenges.find(({ id }) => id === received.id)).toMatchObject({ verdict: 'won', other: { id: ken.id } });
  const { deal, other } = (await ken.call('POST /api/challenges/:id/accept', about(onDeck))).body;
  const deck = await ken.call('GET /api/blobs/:hash', {
    params: { hash: deal.contentHash },
    query: { grant: deal.grant },
  });
  expect([other.id, deck.status]).toEqual([mai.id, 200]);
});

test("event places become the account's, and the better of two counts", async () => {
  const [guest, mai] = await guestAndAccount();
  const events = await server.db.selectFrom('events').select('id').orderBy('id').limit(3).execute();
  const entryOf = ([event, { id }, score]) => ({
    eventId: events[event].id,
    playerId: id,
    standing: String(999 - score),
    score,
    runs: 1,
    ...Object.fromEntries(['joinedAt', 'minutesAheadOfUtc', 'at', 'correct', 'asked'].map((column) => [column, 0])),
  });
  const played = [
    [0, guest, 50],
    [1, guest, 70],
    [1, mai, 60],
    [2, guest, 10],
    [2, mai, 20],
  ];
  await server.db.insertInto('eventEntries').values(played.map(entryOf)).execute();
  await merge(guest, mai);
  const entries = server.db.selectFrom('eventEntries').select(['score', 'runs']).where('playerId', '=', mai.id);
  expect(await entries.orderBy('eventId').execute()).toEqual([
    { score: 50, runs: 1 },
    { score: 70, runs: 2 },
    { score: 20, runs: 2 },
  ]);
});

test('what the guest has earned outside runs stays earned', async () => {
  const [guest, mai] = await guestAndAccount();
  const fact = { key: 'event/week-2026-12-14', value: 1, atMs: 1 };
  await addFact(server.db, guest.id, fact);
  await merge(guest, mai);
  expect(await readFacts(server.db, mai.id)).toEqual([fact]);
});

test('a class goes on with its pupils, its key and its deck', async () => {
  const [guest, mai] = await guestAndAccount();
  const { id, key, join, asked } = await testClass(server, { owner: guest });
  await join('Lan');
  await merge(guest, mai);
  expect((await mai.call('GET /api/classes')).body.classes).toMatchObject([{ id, key, pupils: 1 }]);
  expect(await mai.call('GET /api/blobs/:hash', { params: { hash: asked.deal.contentHash } })).toMatchObject({
    status: 200,
  });
});

test("nothing moves if a class's deck does not fit the account's space", async () => {
  const [[guest, mai], ken] = [await guestAndAccount(), await server.guest()];
  await befriend(guest, ken);
  await testClass(server, { owner: guest });
  await uploadBlob(mai, Buffer.alloc(209_700));
  expect((await tryMerge(guest, mai)).body.code).toBe('quota_full');
  expect(await circleOf(ken)).toEqual({ friends: [guest.id] });
  expect((await guest.call('GET /api/classes')).body.classes).toHaveLength(1);
});
