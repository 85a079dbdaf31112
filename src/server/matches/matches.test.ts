import { beforeEach, describe, expect, test } from 'vitest';
import { MINUTE_MS } from '#core/calendar.ts';
import { gameById } from '#games/registry.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { COUNTDOWN_MS } from '../live/room.ts';
import { readRoom } from '../live/rooms.ts';
import { enter } from '../live/testing/rooms.ts';
import { builtInContent, uploadBlob } from '../testing/runs.ts';
import { POSTGRES_URL, testServer } from '../testing/server.ts';
import { hearNews } from '../testing/sockets.ts';
import { READY, wantedMatch } from './testing/matches.ts';

const server = await testServer();
const url = await server.listen();

const guests = (count) => Promise.all(Array.from({ length: count }, server.guest));
const inMatch = (player, name, id, body) =>
  player.call(name.replace(' ', ' /api/matches/:id/'), { params: { id }, body });
const queue = async (player, fields) =>
  (await player.call('POST /api/matches/queue', { body: await wantedMatch(server, fields) })).body.id;
const room = (id) => readRoom(server.db, id);
const keptRuns = async ({ id }) =>
  (await server.db.selectFrom('runs').select('trust').where('playerId', '=', id).execute()).map(({ trust }) => trust);
const teams = async (player) =>
  (
    await player.call('GET /api/matches/teams', {
      query: { game: 'oddyssey', subject: 'geography', options: '{"mode":"standard"}' },
    })
  ).body;

async function pass(ms, upTo = 'every five seconds') {
  server.clock.now += ms;
  await server.sweeps.runAll(upTo);
}

async function invite(player, fields) {
  const { body } = await player.call('POST /api/matches/invites', { body: await wantedMatch(server, fields) });
  const { inviteKey: key } = (await room(body.id)).about;
  return { id: body.id, accept: (other) => other.call('POST /api/matches/invites/:key', { params: { key } }) };
}

async function start(id, ...players) {
  for (const player of players) await inMatch(player, 'PUT ready', id, READY);
  const clients = [];
  for (const player of players) {
    const client = await enter(url, (await inMatch(player, 'POST seat', id)).body.token);
    await client.ask({ type: 'start' });
    clients.push(client);
  }
  await pass(COUNTDOWN_MS);
  return clients;
}

/** Each of the first two right answers is worth a point. */
async function answerRight(client, count) {
  const content = await builtInContent(server, 'oddyssey');
  const { rules } = gameById('oddyssey');
  const { deal } = await room(client.room.room.id);
  let state = rules.start(content, deal.options, deal.seed);
  for (let serial = 1; serial <= count; serial++) {
    const action = { type: 'pick', serial, option: state.question.odd };
    await client.act(action, 0);
    state = rules.act(state, action).value.state;
  }
}

async function playRound(id, players, rightAnswers) {
  const clients = await start(id, ...players);
  for (const [index, client] of clients.entries()) {
    await answerRight(client, rightAnswers[index]);
    await client.act({ type: 'end' }, 0);
  }
  await pass(1000);
  return (await room(id)).about;
}

// Whoever an earlier test left in the queue has gone by now.
beforeEach(() => void (server.clock.now += MINUTE_MS));

describe('the queue', () => {
  test('pairs two who want the same, and tells the one who waited', async () => {
    const [ana, ben] = await guests(2);
    const news = await hearNews(server, ana);
    const id = await queue(ana);
    expect(await queue(ana)).toBe(id);
    expect(await queue(ben)).toBe(id);
    expect(await news.next('match-found')).toEqual({
      type: 'match-found',
      id,
      other: { id: ben.id, alias: ben.alias },
    });
  });

  test('keeps apart those who differ in kind, content or options, and those across a block', async () => {
    const [ana, ben, cy, di, eve] = await guests(5);
    await server.db.insertInto('blocks').values({ playerId: ana.id, otherId: eve.id, createdAt: 0 }).execute();
    const ids = [
      await queue(ana),
      await queue(ben, { kind: 'coop' }),
      await queue(cy, { options: { mode: 'expert' } }),
      await queue(di, { game: 'this-or-that', options: {} }),
      await queue(eve),
    ];
    expect(new Set(ids).size).toBe(5);
    expect((await (await invite(ana)).accept(eve)).status).toBe(404);
  });

  test('gives each of twelve who come at once exactly one partner, also through two processes', async () => {
    const second = POSTGRES_URL ? await testServer({}, server.place, server.clock) : server;
    const body = await wantedMatch(server);
    const answers = await Promise.all(
      (await guests(12)).map(({ token }, index) =>
        [server, second][index % 2].call('POST /api/matches/queue', { body }, token),
      ),
    );
    const ids = answers.map((answer) => answer.body.id);
    expect([...new Set(ids)].map((id) => ids.filter((other) => other === id).length)).toEqual([2, 2, 2, 2, 2, 2]);
  });

  test('passes over someone who has gone, and pairs them when they are back', async () => {
    const [ana, ben] = await guests(2);
    const first = await queue(ana);
    server.clock.now += 30_001;
    const second = await queue(ben);
    expect(second).not.toBe(first);
    expect((await inMatch(ana, 'POST wait', first)).body.id).toBe(second);
    expect(await room(first)).toBeUndefined();
  });

  test('finds another partner for someone whose own left the lobby or fell silent', async () => {
    const [ana, ben, cy, di] = await guests(4);
    const id = await queue(ana);
    await queue(ben);
    await inMatch(ana, 'PUT ready', id, READY);
    await inMatch(ben, 'POST leave', id);
    expect(await queue(cy)).toBe(id);
    await inMatch(cy, 'PUT ready', id, READY);
    expect((await room(id)).phase).toBe('lobby');
    server.clock.now += 30_001;
    await inMatch(ana, 'POST wait', id);
    expect(await queue(di)).toBe(id);
  });

  test('is off in school mode, where a link still invites', async () => {
    const school = await testServer({ SCHOOL_MODE: 'true' });
    const [ana, body] = [await school.guest(), await wantedMatch(school)];
    expect((await ana.call('POST /api/matches/queue', { body })).body.code).toBe('school_mode');
    expect((await teams(ana)).code).toBe('school_mode');
    expect((await ana.call('POST /api/matches/invites', { body })).status).toBe(200);
  });
});

describe('a match', () => {
  test('deals both the same, keeps the runs only at its result, and has a rematch on a new deal', async () => {
    const [ana, ben] = await guests(2);
    const id = await queue(ana);
    await queue(ben);
    const [first, second] = await start(id, ana, ben);
    expect(first.run.view).toEqual(second.run.view);
    await answerRight(second, 2);
    await second.act({ type: 'end' }, 0);
    await pass(1000);
    expect(await keptRuns(ben)).toEqual([]);
    await first.act({ type: 'end' }, 0);
    await pass(1000);
    const { about, deal } = await room(id);
    expect(about.result).toMatchObject({
      winner: 2,
      marks: { 1: { score: 0 }, 2: { score: 2, runId: second.run.id } },
    });
    expect(await keptRuns(ben)).toEqual(['server-run']);

    await inMatch(ana, 'PUT ready', id, READY);
    expect((await room(id)).phase).toBe('results');
    const drawn = await playRound(id, [ana, ben], [1, 1]);
    expect([drawn.result.winner, drawn.wins]).toEqual([undefined, { 2: 1 }]);
    expect((await room(id)).deal.seed).not.toBe(deal.seed);
  });

  test('waits 30 s for a player who drops, and then ends their run where it stood', async () => {
    const [ana, ben] = await guests(2);
    const id = await queue(ana);
    await queue(ben);
    const [first, second] = await start(id, ana, ben);
    await answerRight(second, 1);
    second.socket.close();
    while (!(await first.next('standings')).away?.includes(2));
    await first.act({ type: 'end' }, 0);
    await pass(30_000);
    await pass(0);
    expect((await room(id)).phase).toBe('playing');
    await pass(6000);
    await pass(0);
    expect((await room(id)).about.result).toMatchObject({ winner: 2, marks: { 2: { score: 1, endedEarly: true } } });
  });

  test("in co-op puts a pair's best sum on the team board, and never one with a bot", async () => {
    const [ana, ben, cy] = await guests(3);
    const id = await queue(ana, { kind: 'coop' });
    await queue(ben, { kind: 'coop' });
    await playRound(id, [ana, ben], [2, 1]);
    await playRound(id, [ana, ben], [1, 0]);

    const withBot = await queue(cy, { kind: 'coop' });
    await inMatch(cy, 'POST bot', withBot);
    await playRound(withBot, [cy], [2]);
    for (const _ of [1, 2]) await pass(2000);
    expect((await room(withBot)).about.result).toMatchObject({ onTeamBoard: false, marks: { 1: { score: 2 }, 2: {} } });
    expect(await teams(cy)).toMatchObject({ top: [{ rank: 1, score: 3 }] });
    expect([(await teams(cy)).own, (await teams(ben)).own.rank]).toEqual([undefined, 1]);
  });

  test('has a team board that answers a player ten times a minute', async () => {
    const [ana] = await guests(1);
    for (let asked = 0; asked < 10; asked++) expect((await teams(ana)).top).toBeDefined();
    expect((await teams(ana)).code).toBe('rate_limited');
  });

  test('on a private deck is by link alone, seats two, and never hands the deck over', async () => {
    const [ana, ben, cy] = await guests(3);
    const { content } = gameById('oddyssey').fromDeck({ ...sampleDeck(), title: 'Private' });
    const hash = await uploadBlob(ana, content);
    const queued = await ana.call('POST /api/matches/queue', { body: await wantedMatch(server, { content }) });
    expect(queued.body.code).toBe('not_built_in');
    const { id, accept } = await invite(ana, { content, kind: 'coop' });
    for (const _ of [1, 2]) expect((await accept(ben)).body).toEqual({ id });
    expect((await accept(cy)).body.code).toBe('match_full');
    expect((await playRound(id, [ana, ben], [0, 0])).result.onTeamBoard).toBe(false);
    expect([await keptRuns(ana), await keptRuns(ben)]).toEqual([['server-run'], []]);
    expect((await ben.call('GET /api/blobs/:hash', { params: { hash }, query: { grant: id } })).status).toBe(404);
  });

  test('is swept after two minutes alone in the queue, and after two hours otherwise', async () => {
    const [ana, ben] = await guests(2);
    const ids = [await queue(ana), (await invite(ben)).id];
    const left = async () => (await Promise.all(ids.map(room))).map(Boolean);
    await pass(MINUTE_MS, 'every minute');
    expect(await left()).toEqual([true, true]);
    await pass(MINUTE_MS, 'every minute');
    expect(await left()).toEqual([false, true]);
    await pass(118 * MINUTE_MS, 'every minute');
    expect(await left()).toEqual([false, false]);
  });
});
