import { expect, test } from 'vitest';
import { deleteUnheldBlobs } from '../blobs/holds.ts';
import { challengeTo } from '../challenges/testing/challenges.ts';
import { dealOn, testClass } from '../classes/testing/classes.ts';
import { about, ask, befriend } from '../friends/testing/friends.ts';
import { addFact, readFacts } from '../progress/facts.ts';
import { runOnPrivateDeck, share } from '../run-links/testing/links.ts';
import { answerCards, ownTeam, teamOf } from '../teams/testing/teams.ts';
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

test("a team keeps its leader, with the guest's cards and event scores and without the account's cards", async () => {
  const [team, mai] = [await teamOf(server, 3), await signUp(await server.guest())];
  const [guest] = team.members;
  const { id: eventId } = await server.db.selectFrom('events').select('id').executeTakeFirstOrThrow();
  await server.db.updateTable('teamMembers').set({ joinedAt: 1 }).where('playerId', '=', guest.id).execute();
  await server.db.insertInto('teamScores').values({ playerId: guest.id, teamId: team.id, eventId, score: 7 }).execute();
  await guest.call('POST /api/runs', { body: await botRun(server, 'whenabouts', { accuracy: 1 }) });
  await answerCards(server, mai, 9);
  await merge(guest, mai);
  expect(await ownTeam(mai)).toMatchObject({ size: 3, score: 5, members: [{ id: mai.id, isLeader: true }, {}, {}] });
  expect(await server.db.selectFrom('teamScores').selectAll().execute()).toMatchObject([
    { playerId: mai.id, score: 7 },
  ]);
});

test('an account stays in its own team, and leads it if the guest did', async () => {
  const [otters, herons] = [await teamOf(server, 3), await teamOf(server, 2, 'Herons')];
  const mai = await signUp(otters.members[2]);
  for (const { members } of [herons, otters]) await merge(members[0], mai);
  const leaderOf = async (player) => (await ownTeam(player)).members.find(({ isLeader }) => isLeader).id;
  expect(await ownTeam(mai)).toMatchObject({ name: 'Otters', size: 2 });
  expect([await leaderOf(mai), await leaderOf(herons.members[1])]).toEqual([mai.id, herons.members[1].id]);
});

test('links to decks and runs go on working', async () => {
  const [[guest, mai], ken] = [await guestAndAccount(), await server.guest()];
  const blob = await uploadBlob(guest, { title: 'Shared' });
  const sent = { params: { deckId: 'deck' }, body: { blob, media: [] } };
  const { body: ofDeck } = await guest.call('PUT /api/decks/:deckId/link', sent);
  const run = await runOnPrivateDeck(server, guest);
  const { body: ofRun } = await share(guest, run, true);
  await merge(guest, mai);

  expect((await ken.call('GET /api/deck-links/:key', { params: ofDeck })).body.blob).toBe(blob);
  expect((await ken.call('GET /api/run-links/:key', { params: { key: ofRun.key } })).body.sharer.id).toBe(mai.id);
  for (const [hash, { key: grant }] of [
    [blob, ofDeck],
    [run.contentHash, ofRun],
  ])
    expect((await ken.call('GET /api/blobs/:hash', { params: { hash }, query: { grant } })).status).toBe(200);
});

test("a guest who kept out of friends' feeds stays out of them", async () => {
  const [[guest, mai], ken] = [await guestAndAccount(), await server.guest()];
  await befriend(guest, ken);
  await guest.call('PUT /api/feed/sharing', { body: { isSharing: false } });
  await guest.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
  await merge(guest, mai);
  expect((await ken.call('GET /api/feed')).body.entries).toEqual([]);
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
