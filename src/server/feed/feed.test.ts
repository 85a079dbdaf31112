import { expect, test } from 'vitest';
import { HOUR_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { gameById } from '#games/registry.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { keepResult } from '../boards/testing/results.ts';
import { eventsOn, join } from '../events/testing/events.ts';
import { befriend, twoFriends } from '../friends/testing/friends.ts';
import { botRun, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { duel, earn } from './testing/feed.ts';

const server = await testServer();
const { newEvent } = eventsOn(server);

const cardOf = ({ id, alias }) => ({ id, alias });
const pageOf = async (player, query = {}) => (await player.call('GET /api/feed', { query })).body;
const entriesOf = async (player, kind, query) =>
  (await pageOf(player, query)).entries.filter((entry) => entry.kind === kind);
const share = (player, isSharing) => player.call('PUT /api/feed/sharing', { body: { isSharing } });

test('a best shows once however many boards it is on, and only the latest, to friends alone', async () => {
  const [[ann, bob], stranger] = [await twoFriends(server), await server.guest()];
  const at = server.now();
  const level = { game: 'this-or-that', subject: 'electrical/1', division: [] };
  await keepResult(server, bob, { rank: [5], at: at - 4 });
  await keepResult(server, bob, { rank: [9], at: at - 3 });
  await keepResult(server, bob, { rank: [7], at: at - 2 });
  await keepResult(server, bob, { ...level, rank: [20], at: at - 1 });
  await keepResult(server, bob, { subject: 'world-football', rank: [0] });
  await keepResult(server, bob, { subject: 'anime-universe', rank: [3], at: at - 30 * 24 * HOUR_MS });

  expect(await entriesOf(ann, 'best')).toMatchObject([
    { player: cardOf(bob), game: 'this-or-that', subject: { id: 'electrical/1' }, score: 20, at: at - 1 },
    { game: 'oddyssey', subject: { id: 'geography' }, score: 9, division: 'standard', timeFactor: 1, at: at - 3 },
  ]);
  const titleIn = async (language) => (await entriesOf(ann, 'best', { language }))[1].subject.title;
  expect(await titleIn('ja')).not.toBe(await titleIn('en'));
  for (const other of [bob, stranger]) expect((await pageOf(other)).entries).toEqual([]);
});

test('achievements and joined events show, the newest first', async () => {
  const [ann, bob] = await twoFriends(server);
  const event = await newEvent();
  await earn(server, bob, 'night-owl');
  server.clock.now += 1;
  await join(bob, event);
  expect((await pageOf(ann)).entries).toMatchObject([
    { kind: 'event', eventId: event.id, subject: { id: 'geography' }, at: server.now() },
    { kind: 'achievement', achievement: 'night-owl', at: server.now() - 1 },
  ]);
});

test('a challenge is told once, and names a rival only to someone who has them in their feed', async () => {
  const [[ann, bob], both, bobsFriend] = [await twoFriends(server), await server.guest(), await server.guest()];
  for (const pair of [
    [both, ann],
    [both, bob],
    [bobsFriend, bob],
  ])
    await befriend(...pair);
  await duel(server, ann, bob);
  const told = async (reader) =>
    (await entriesOf(reader, 'challenge')).map(({ player, verdict, rival }) => [player.id, verdict, rival?.id]);

  expect(await told(both)).toEqual([[ann.id, 'won', bob.id]]);
  expect(await told(ann)).toEqual([[bob.id, 'lost', ann.id]]);
  expect(await told(bobsFriend)).toEqual([[bob.id, 'lost', undefined]]);
  await share(bob, false);
  expect(await told(both)).toEqual([[ann.id, 'won', undefined]]);

  await share(bob, true);
  await duel(server, ann, bob, { isDraw: true });
  expect((await told(both)).map(([, verdict]) => verdict).toSorted()).toEqual(['draw', 'won']);
});

test('nothing of a private deck gets into a feed, also when it has the id of a built-in one', async () => {
  const [[ann, bob], reader] = [await twoFriends(server), await server.guest()];
  await befriend(reader, ann);
  const deck = { ...sampleDeck(), id: 'world-capitals', title: 'My diary' };
  const { content } = gameById('oddyssey').fromDeck(deck);
  await uploadBlob(ann, content);
  expect((await ann.call('POST /api/runs', { body: await botRun(server, 'oddyssey', { content }) })).status).toBe(200);
  await duel(server, ann, bob, { content });

  const { entries } = await pageOf(reader);
  expect(entries.filter(({ kind }) => kind !== 'achievement')).toEqual([
    {
      kind: 'challenge',
      id: expect.any(String),
      at: server.now(),
      player: cardOf(ann),
      game: 'oddyssey',
      verdict: 'won',
    },
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/diary|capitals/i);
});

test('opting out hides what is already there, and the player still reads their own feed', async () => {
  const [ann, bob] = await twoFriends(server);
  for (const player of [ann, bob]) await earn(server, player, 'night-owl');
  for (const _ of range(2)) await share(bob, false);
  expect(await pageOf(ann)).toEqual({ entries: [], isSharing: true });
  expect(await pageOf(bob)).toMatchObject({ entries: [{ player: cardOf(ann) }], isSharing: false });
  await share(bob, true);
  expect((await pageOf(ann)).entries).toHaveLength(1);
});

test('pages miss and repeat nothing, among entries of one moment and while new ones come', async () => {
  const [ann, bob] = await twoFriends(server);
  const earned = range(70).map((index) => `deed ${index}`);
  for (const achievement of earned) await earn(server, bob, achievement);
  const pages = [await pageOf(ann)];
  server.clock.now += 1;
  await earn(server, bob, 'later');
  while (pages.at(-1).next) pages.push(await pageOf(ann, { after: pages.at(-1).next }));

  expect(pages.map(({ entries }) => entries.length)).toEqual([30, 30, 10]);
  expect(pages.flatMap(({ entries }) => entries.map(({ achievement }) => achievement)).toSorted()).toEqual(
    earned.toSorted(),
  );
  expect(await pageOf(ann, { after: 'yesterday' })).toMatchObject({
    code: 'invalid',
    detail: expect.stringContaining('after'),
  });
});

test('friends hear of each kind of entry and of an opt-out, and not of a run that is no best', async () => {
  const [ann, bob] = await twoFriends(server);
  let heard = 0;
  server.bus.subscribe(`player/${ann.id}`, ({ news }) => (heard += Number(news.type === 'feed')));
  async function isHeard(deed) {
    server.clock.now += 1;
    heard = 0;
    await deed();
    await server.sweeps.runAll('every second');
    return heard > 0;
  }
  // The first run also earns an achievement.
  await isHeard(() => keepResult(server, bob, { rank: [1] }));
  expect(await isHeard(() => keepResult(server, bob, { rank: [5] }))).toBe(true);
  expect(await isHeard(() => keepResult(server, bob, { rank: [4] }))).toBe(false);
  expect(await isHeard(() => earn(server, bob, 'one'))).toBe(true);
  expect(await isHeard(async () => join(bob, await newEvent()))).toBe(true);
  expect(await isHeard(() => duel(server, bob, ann))).toBe(true);
  expect(await isHeard(() => share(bob, false))).toBe(true);
  expect(await isHeard(() => earn(server, bob, 'two'))).toBe(false);
});
