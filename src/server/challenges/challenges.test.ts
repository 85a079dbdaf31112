import { describe, expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { gameById } from '#games/registry.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { transact } from '../database/database.ts';
import { about, twoFriends } from '../friends/testing/friends.ts';
import { randomId } from '../ids.ts';
import { botRun, builtInContent, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { hearNews } from '../testing/sockets.ts';
import { takeRun } from './settle.ts';
import { challengeTo } from './testing/challenges.ts';

const server = await testServer();

const post = async (player, friend, fields) =>
  player.call('POST /api/challenges', { body: await challengeTo(server, friend, fields) });
const seenBy = async (player, challenge) => (await player.call('GET /api/challenges/:id', about(challenge))).body;
const answer = (player, challenge, how) => player.call(`POST /api/challenges/:id/${how}`, about(challenge));
const onDeck = (game, deck = sampleDeck()) => gameById(game).fromDeck(deck).content;

/** Ann has challenged Bob. `run` makes a record on the deal, which `play` also uploads. */
async function sent({ deck, ...fields } = {}) {
  const [ann, bob] = await twoFriends(server);
  const content = deck && onDeck(fields.game ?? 'oddyssey', deck);
  if (content) await uploadBlob(ann, content);
  const { body: challenge } = await post(ann, bob, { content, ...fields });
  const { id, game, options, deal } = challenge;
  const run = (changes) =>
    botRun(server, game, { content, options, seed: deal.seed, origin: { kind: 'challenge', id }, ...changes });
  async function play(player, changes) {
    const body = await run(changes);
    if (content) await uploadBlob(player, content);
    expect((await player.call('POST /api/runs', { body })).body).toEqual({ trust: 'replay-checked' });
    return body;
  }
  return { ann, bob, challenge, run, play };
}

async function accepted(fields) {
  const scene = await sent(fields);
  await answer(scene.bob, scene.challenge, 'accept');
  return scene;
}

describe.each([
  ['this-or-that', {}, {}],
  ['whenabouts', { mode: 'daily' }, { mode: 'free' }],
  ['oddyssey', { mode: 'expert', seen: ['a'] }, { mode: 'expert', shared: true }],
  ['tower-defense', { level: 1, relaxed: true }, { level: 1, relaxed: true }],
])('%s', (game, options, shared) => {
  test.each([
    ['built-in content', undefined],
    ['a deck', sampleDeck()],
  ])('on %s is won by the better run', async (_, deck) => {
    const { ann, bob, challenge, play } = await accepted({ game, options, deck });
    expect(challenge.options).toEqual(shared);
    expect((await seenBy(bob, challenge)).deal).toEqual(challenge.deal);
    const [weak, strong] = [await play(ann, { accuracy: 0 }), await play(bob, { accuracy: 1 })];
    const [mine, theirs] = [{ score: weak.outcome.score }, { score: strong.outcome.score }];
    expect(await seenBy(ann, challenge)).toMatchObject({ status: 'finished', verdict: 'lost', mine, theirs });
    expect(await seenBy(bob, challenge)).toMatchObject({ verdict: 'won', mine: theirs, theirs: mine });
  });
});

test('the friend gets the deal only by accepting, the score only by playing, and news of each step', async () => {
  const { ann, bob, challenge, play } = await sent();
  const [annHears, bobHears] = [await hearNews(server, ann), await hearNews(server, bob)];
  const next = async (hears, count) => {
    for (const _ of range(count - 1)) await hears.next('challenge');
    return (await hears.next('challenge')).event;
  };
  await play(ann, { accuracy: 1 });
  expect(await next(bobHears, 1)).toBe('played');
  const invited = await seenBy(bob, challenge);
  expect([invited.status, invited.deal, invited.theirs, invited.otherHasPlayed]).toEqual([
    'invited',
    undefined,
    undefined,
    true,
  ]);
  expect((await seenBy(ann, challenge)).deal).toBeUndefined();
  for (const _ of range(2)) expect((await answer(bob, challenge, 'accept')).body.deal).toEqual(challenge.deal);
  expect(await next(annHears, 2)).toBe('accepted');
  await play(bob, { accuracy: 0.2 });
  expect([await next(annHears, 1), await next(bobHears, 2)]).toEqual(['won', 'lost']);
  await post(ann, bob);
  expect(await bobHears.next('challenge')).toMatchObject({ event: 'invited', other: { alias: ann.alias } });
});

describe('a result', () => {
  test('is a draw on equal ranks, also when both arrive at once', async () => {
    const { ann, bob, challenge, play } = await accepted();
    await Promise.all([play(ann), play(bob)]);
    for (const player of [ann, bob]) expect((await seenBy(player, challenge)).verdict).toBe('draw');
  });

  test('is the first run, not the best', async () => {
    const { ann, challenge, play } = await accepted();
    const first = await play(ann, { accuracy: 0.3 });
    await play(ann, { accuracy: 1 });
    expect(await seenBy(ann, challenge)).toMatchObject({ status: 'accepted', mine: { score: first.outcome.score } });
  });

  test('shows extra time', async () => {
    const { ann, challenge, run } = await accepted();
    const body = await run();
    const slower = [2, 1].map((factor) => ({ at: 0, action: { type: 'extra-time', factor } }));
    body.actions.unshift(...slower);
    body.outcome.timeFactor = 2;
    await ann.call('POST /api/runs', { body });
    expect((await seenBy(ann, challenge)).mine.timeFactor).toBe(2);
  });

  test.each([
    ['seed', () => ({ seed: randomId() })],
    ['subject', async () => ({ content: await builtInContent(server, 'oddyssey', 'deck/world-capitals') })],
    ['mode', () => ({ options: { mode: 'casual', shared: true } })],
    ['history', () => ({ options: { mode: 'standard', shared: true, seen: ['a'] } })],
  ])('is not a run with another %s', async (_, changes) => {
    const { ann, challenge, play } = await accepted();
    await play(ann, await changes());
    expect((await seenBy(ann, challenge)).mine).toBeUndefined();
  });

  test('is not a run in another game on the same deck and options', async () => {
    const { ann, challenge } = await accepted({ game: 'this-or-that', options: {}, deck: sampleDeck() });
    const { seed, contentHash } = challenge.deal;
    const record = { ...(await botRun(server, 'oddyssey', { seed })), contentHash, options: {} };
    const run = { playerId: ann.id, record: { ...record, origin: { kind: 'challenge', id: challenge.id } } };
    await transact(server.db, (trx) => takeRun(server, trx, run));
    expect((await seenBy(ann, challenge)).mine).toBeUndefined();
  });

  test('is not an edited run, a run by a stranger, or one by a friend who has not accepted', async () => {
    const { ann, bob, challenge, run, play } = await sent();
    const body = await run();
    body.outcome.score += 1;
    expect((await ann.call('POST /api/runs', { body })).body.code).toBe('outcome_differs');
    await play(await server.guest());
    await play(bob);
    expect(await seenBy(ann, challenge)).toMatchObject({ otherHasPlayed: false, deal: challenge.deal });
  });
});

describe('after 24 hours', () => {
  test('it reads as expired, cannot be accepted, is swept with news, and a week later is gone', async () => {
    const { ann, bob, challenge } = await sent();
    server.clock.now += DAY_MS - 1;
    expect((await seenBy(bob, challenge)).status).toBe('invited');
    server.clock.now += 1;
    const expired = await seenBy(ann, challenge);
    expect([expired.status, expired.deal]).toEqual(['expired', undefined]);
    expect((await answer(bob, challenge, 'accept')).body).toEqual({ code: 'challenge_closed', detail: 'expired' });
    const hears = await hearNews(server, ann);
    await server.sweeps.runAll();
    expect(await hears.next('challenge')).toMatchObject({ id: challenge.id, event: 'expired' });
    server.clock.now += 7 * DAY_MS + 1;
    await server.sweeps.runAll();
    expect((await ann.call('GET /api/challenges')).body.challenges).toEqual([]);
  });

  test.each([
    ['begun in time and sent within a week settles it', -1, 7 * DAY_MS, 'finished'],
    ['begun too late does not', 0, 1, 'expired'],
    ['sent after a week does not', -1, 7 * DAY_MS + 1, 'expired'],
  ])('a run %s', async (_, begun, arrives, status) => {
    const { ann, bob, challenge, play } = await accepted();
    await play(ann);
    server.clock.now = challenge.expiresAt;
    await server.sweeps.runAll();
    server.clock.now += arrives;
    await play(bob, { startedAt: challenge.expiresAt + begun });
    expect((await seenBy(ann, challenge)).status).toBe(status);
  });
});

describe('sending', () => {
  test('twice makes one, and a sixth unanswered one is refused', async () => {
    const { ann, bob, challenge } = await sent();
    expect((await post(ann, bob, { id: challenge.id })).body).toEqual(challenge);
    expect((await post(bob, ann, { id: challenge.id })).body.code).toBe('id_taken');
    for (const _ of range(4)) await post(ann, bob);
    expect((await post(ann, bob)).body.code).toBe('too_many_challenges');
    expect((await bob.call('GET /api/challenges')).body.challenges).toHaveLength(5);
  });

  test('is refused for a stranger, and for what cannot be played', async () => {
    const [ann, bob] = await twoFriends(server);
    const refusal = async (fields, friend = bob) => (await post(ann, friend, fields)).body.code;
    const uploaded = async (value) => ({ contentHash: await uploadBlob(ann, value) });
    const content = onDeck('oddyssey');
    const theme = await builtInContent(server, 'oddyssey');
    expect(await refusal({}, await server.guest())).toBe('not_friends');
    expect(await refusal({ game: 'chess', content })).toBe('unknown_game');
    expect(await refusal({ options: { mode: 'easy' } })).toBe('invalid');
    expect(await refusal({ contentHash: await uploadBlob(bob, content) })).toBe('blob_missing');
    expect(await refusal(await uploaded(Buffer.from('not JSON')))).toBe('invalid');
    expect(await refusal(await uploaded(Buffer.from(JSON.stringify(content, null, 1))))).toBe('invalid');
    expect(await refusal(await uploaded({ ...content, deck: sampleDeck(2) }))).toBe('invalid');
    expect(await refusal(await uploaded({ ...theme, subject: { ...theme.subject, title: 'Forged' } }))).toBe('invalid');
    expect(await refusal(await uploaded({ ...content, sets: 'smuggled' }))).toBe('invalid');
    expect(await refusal(await uploaded(Buffer.alloc(2 * 1024 * 1024 + 1)))).toBe('too_large');
  });
});

test('only the friend answers, and a declined challenge stays declined', async () => {
  const { ann, bob, challenge, play } = await sent();
  expect((await answer(ann, challenge, 'accept')).status).toBe(403);
  expect((await answer(await server.guest(), challenge, 'decline')).status).toBe(404);
  for (const _ of range(2)) expect((await answer(bob, challenge, 'decline')).body.status).toBe('declined');
  expect((await answer(bob, challenge, 'accept')).body.code).toBe('challenge_closed');
  await play(ann);
  expect(await seenBy(bob, challenge)).toMatchObject({ status: 'declined', otherHasPlayed: false });
});

test("the grant opens the deck and the challenger's own pictures, until the challenge closes", async () => {
  const [ann, bob] = await twoFriends(server);
  const own = await uploadBlob(ann, Buffer.from('her picture'));
  const foreign = await uploadBlob(await server.guest(), Buffer.from('not hers'));
  const deck = sampleDeck();
  deck.items[0].explanation = [own, foreign].map((media) => ({ type: 'image', media }));
  const contentHash = await uploadBlob(ann, onDeck('oddyssey', deck));
  const { body: challenge } = await post(ann, bob, { contentHash });
  const { grant } = (await answer(bob, challenge, 'accept')).body.deal;
  const read = async (hash) => (await bob.call('GET /api/blobs/:hash', { params: { hash }, query: { grant } })).status;
  expect([await read(contentHash), await read(own), await read(foreign)]).toEqual([200, 200, 404]);
  server.clock.now += DAY_MS;
  await server.sweeps.runAll();
  expect([await read(contentHash), await read(own)]).toEqual([404, 404]);
});

test('a block hides their challenges from both, and no news crosses it', async () => {
  const { ann, bob, challenge, play } = await accepted();
  await bob.call('PUT /api/blocks/:id', about(ann));
  const hears = await hearNews(server, bob);
  await play(ann);
  for (const player of [ann, bob]) {
    expect((await player.call('GET /api/challenges')).body.challenges).toEqual([]);
    expect(await seenBy(player, challenge)).toEqual({ code: 'not_found' });
  }
  expect((await post(ann, bob)).body.code).toBe('not_friends');
  hears.send({ type: 'ping' });
  await hears.next('pong');
  expect(hears.heard.map(({ type }) => type)).toEqual(['ready', 'pong']);
});
