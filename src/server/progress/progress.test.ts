import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { chunks, range, repeated } from '#core/lists.ts';
import { DECK_OPTIONS, sampleDeck } from '#games/testing/decks.ts';
import { anyHistory, contentOn, NOON, recompute, reviewOf, runOn } from '#progress/testing/records.ts';
import { suspend } from '../admin/suspension.ts';
import { challengeTo } from '../challenges/testing/challenges.ts';
import { transact } from '../database/database.ts';
import { about, befriend, twoFriends } from '../friends/testing/friends.ts';
import { randomId } from '../ids.ts';
import { followWaitingRuns } from '../runs/waiting.ts';
import { botRun, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { storeDeeds } from './days.ts';

const server = await testServer();
const heard = [];
const listenTo = ({ hooks }) => hooks.achievementEarned.push(async (_, earned) => void heard.push(earned));
listenTo(server);

const toldOf = ({ id }) =>
  heard
    .filter(({ playerId }) => playerId === id)
    .map(({ achievement }) => achievement)
    .toSorted();
const read = async (player) => (await player.call('GET /api/progress')).body;
const sweep = (upTo = 'every second') => server.sweeps.runAll(upTo);

async function send(player, record) {
  const { status } = await (record.format
    ? player.call('POST /api/runs', { body: record })
    : player.call('POST /api/reviews', { body: { entries: [record] } }));
  expect(status).toBe(200);
}

test('in any order of sync, with repeats, the server earns what the records give, and tells of each once', async () => {
  const agrees = fc.asyncProperty(
    anyHistory,
    fc.integer({ min: 1, max: 8 }),
    async ({ records, synced }, sweepEvery) => {
      const player = await server.guest();
      for (const game of Object.keys(DECK_OPTIONS)) await uploadBlob(player, contentOn(game, sampleDeck()));
      for (const some of chunks(synced, sweepEvery)) {
        for (const record of some) await send(player, record);
        await sweep();
      }
      const { earned, ...figures } = recompute(records);
      expect(toldOf(player)).toEqual(Object.keys(earned).toSorted());
      const expected = { ...figures, earned: Object.keys(earned), facts: [] };
      expect(await read(player)).toEqual(expected);

      for (const table of ['progressCursors', 'progressDays'])
        await server.db.deleteFrom(table).where('playerId', '=', player.id).execute();
      expect(await read(player)).toEqual(expected);
      expect(repeated(toldOf(player))).toEqual([]);
    },
  );
  await fc.assert(agrees, { seed: 7302, numRuns: 5, endOnFailure: true });
});

test('an upload leaves the folding to the sweep, which gives the time when it was earned', async () => {
  const player = await server.guest();
  await send(player, await botRun(server, 'oddyssey', { accuracy: 0, startedAt: NOON }));
  expect(toldOf(player)).toEqual([]);
  await sweep();
  expect(heard.at(-1)).toEqual({ playerId: player.id, achievement: 'first-steps', atMs: NOON });
});

test('a run sent twice or under another id, and a copied four-card deck, earn nothing extra', async () => {
  const player = await server.guest();
  const xps = [];
  for (const id of ['mine', 'copy']) {
    const deck = { ...sampleDeck(4), id };
    await uploadBlob(player, contentOn('tower-defense', deck));
    const run = runOn('tower-defense', { deck, paceMs: 10_000 });
    for (const record of [run, run, { ...run, id: randomId() }]) await send(player, record);
    for (const item of range(4))
      await send(player, reviewOf(item, NOON + (xps.length * 4 + item) * 5000, { deckId: id }));
    xps.push((await read(player)).xp);
  }
  expect(xps).toEqual([77, 77]);
});

test('a run that fails its check earns nothing', async () => {
  const [player, run] = [await server.guest(), await botRun(server, 'oddyssey')];
  const { body } = await player.call('POST /api/runs', { body: { ...run, outcome: { ...run.outcome, score: 9999 } } });
  expect(body.code).toBe('outcome_differs');
  expect(await read(player)).toMatchObject({ xp: 0, earned: [] });
});

test('another process catches up on what was never folded, and the two tell of it once', async () => {
  const player = await server.guest();
  const entries = range(150).map((item) => reviewOf(item, NOON + item * 5000));
  await player.call('POST /api/reviews', { body: { entries } });
  const other = await testServer({}, server.place, server.clock);
  listenTo(other);
  await other.sweeps.runAll('every second');
  expect(toldOf(player)).toEqual(['deep-dive', 'open-book', 'rising-star']);
  await sweep();
  expect(toldOf(player)).toHaveLength(3);
  expect((await read(player)).xp).toBe(1205);
});

test("one player's long history does not keep the others waiting", async () => {
  const [veteran, newcomer] = [await server.guest(), await server.guest()];
  const entries = range(1200).map((item) => reviewOf(item, NOON + item * 5000));
  for (const some of chunks(entries, 200)) await veteran.call('POST /api/reviews', { body: { entries: some } });
  await send(newcomer, await botRun(server, 'oddyssey', { accuracy: 0 }));
  await sweep();
  expect([toldOf(veteran), toldOf(newcomer)]).toEqual([[], ['first-steps']]);
  await sweep();
  expect(toldOf(veteran)).toContain('bookworm');
});

test('days far ahead or long before the first player earn nothing, and a full day takes no more', async () => {
  const player = await server.guest();
  for (const atMs of [server.now() + 3 * DAY_MS, Date.parse('1999-12-31')]) await send(player, reviewOf(0, atMs));
  expect((await read(player)).xp).toBe(0);

  const deedOf = (name, count) => ({ day: 20_000, atMs: 1, marks: range(count).map((n) => [`card/${name}${n}`, 1]) });
  for (const deed of [deedOf('a', 19_999), deedOf('b', 1), deedOf('c', 1)])
    await transact(server.db, (trx) => storeDeeds(trx, player.id, [deed], server.now()));
  expect((await read(player)).xp).toBe(20_000);
});

describe('what only the server knows', () => {
  test('the tenth friend makes a Social Butterfly, who stays one', async () => {
    const player = await server.guest();
    for (const _ of range(9)) await befriend(player, await server.guest());
    await sweep();
    expect(toldOf(player)).toEqual(['good-company']);
    const tenth = await server.guest();
    await befriend(player, tenth);
    await sweep();
    expect(toldOf(player)).toEqual(['good-company', 'social-butterfly']);
    expect((await tenth.call('DELETE /api/account', { body: {} })).status).toBe(200);
    expect((await read(player)).earned).toContain('social-butterfly');
  });

  test('a challenge won pays once a day for each friend, also if the loser plays last', async () => {
    const [ann, bob] = await twoFriends(server);
    const runs = [];
    for (const _ of range(2)) {
      const { body: challenge } = await ann.call('POST /api/challenges', { body: await challengeTo(server, bob) });
      await bob.call('POST /api/challenges/:id/accept', about(challenge));
      const dealt = {
        options: challenge.options,
        seed: challenge.deal.seed,
        origin: { kind: 'challenge', id: challenge.id },
      };
      runs.push(await botRun(server, 'oddyssey', { ...dealt, accuracy: 1 }));
      await send(ann, runs.at(-1));
      await sweep();
      await send(bob, await botRun(server, 'oddyssey', { ...dealt, accuracy: 0 }));
      await sweep();
      expect([ann, bob].map((player) => toldOf(player).includes('duellist'))).toEqual([true, false]);
    }
    const { xp, facts } = await read(ann);
    expect(xp - recompute(runs).xp).toBe(50);
    expect(recompute([...runs, ...facts]).xp).toBe(xp);
  });

  test('an event has its champion and its podium once it is over, without a suspended player', async () => {
    const players = await Promise.all(range(5).map(() => server.guest()));
    const [eventId, startsAt, endsAt] = [randomId(), server.now(), server.now() + 1000];
    const turn = { game: 'oddyssey', subjectId: 'geography', options: '{"mode":"standard"}' };
    await server.db
      .insertInto('events')
      .values({ id: eventId, ...turn, startsAt, endsAt, announcedAt: 1 })
      .execute();
    for (const [place, player] of players.entries()) {
      await player.call('POST /api/events/:id/play', { params: { id: eventId }, body: {} });
      const best = { standing: `${place}`, correct: 9 - place };
      await server.db.updateTable('eventEntries').set(best).where('playerId', '=', player.id).execute();
    }
    await transact(server.db, (trx) => suspend(trx, players[1].id, '', server.now()));
    await sweep('every minute');
    expect(players.flatMap(toldOf)).toEqual([]);
    server.clock.now = endsAt;
    await sweep('every minute');
    await sweep('every minute');
    expect(players.map(toldOf)).toEqual([
      ['event-champion', 'on-the-podium'],
      [],
      ['on-the-podium'],
      ['on-the-podium'],
      [],
    ]);
  });
});

describe('an extra power card', () => {
  const options = { mode: 'casual', extraCard: 'double' };

  test('earns XP, and stands on no board', async () => {
    const player = await server.guest();
    const places = async () => {
      await followWaitingRuns(server);
      return server.db
        .selectFrom('boardBests')
        .select('board')
        .where('playerId', '=', player.id)
        .where('board', 'like', '%oddyssey%')
        .execute();
    };
    await send(player, await botRun(server, 'oddyssey', { options }));
    expect(await places()).toEqual([]);
    expect((await read(player)).xp).toBeGreaterThan(100);
    await send(player, await botRun(server, 'oddyssey', { options: { mode: 'casual' } }));
    expect(await places()).not.toEqual([]);
  });

  test('is left out of a challenge', async () => {
    const [ann, bob] = await twoFriends(server);
    const { body } = await ann.call('POST /api/challenges', { body: await challengeTo(server, bob, { options }) });
    expect(body.options).toEqual({ mode: 'casual', shared: true });
  });
});

test('others see the frame that a player wears, and nothing else that the setting holds', async () => {
  const ids = [];
  for (const body of [{ value: 'sprout' }, { value: 'toString' }, null]) {
    const player = await server.guest();
    await player.call('PUT /api/documents', { body: { kind: 'setting', key: 'cosmetic.frame', body, basedOn: 0 } });
    ids.push(player.id);
  }
  const { body } = await (await server.guest()).call('POST /api/progress/frames', { body: { ids } });
  expect(body.frames).toEqual({ [ids[0]]: 'sprout' });
});
