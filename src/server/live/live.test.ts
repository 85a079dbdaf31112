import { describe, expect, test, vi } from 'vitest';
import { range } from '#core/lists.ts';
import { seedFrom } from '#core/random.ts';
import { checkRunOn } from '#games/check-run.ts';
import { playBot } from '#games/play-bot.ts';
import { gameById } from '#games/registry.ts';
import { DECK_OPTIONS, sampleDeck } from '#games/testing/decks.ts';
import { openSocket } from '../testing/sockets.ts';
import { reissueSeat } from './rooms.ts';
import { recordOf } from './run-store.ts';
import { enter, startPlay } from './testing/rooms.ts';
import { anotherProcess, pick, playing, roomOf, runsOf, server, skip, url, wait } from './testing/scene.ts';
import { writerFor } from './writer.ts';

test.each(Object.keys(DECK_OPTIONS))(
  '%s is played as on a device, and its stored actions replay to its score',
  async (id) => {
    const [game, seed] = [gameById(id), seedFrom(id)];
    const { content } = game.fromDeck(sampleDeck());
    const { room, client } = await playing({ seed }, id);
    const options = room.deal.options;
    const { actions, outcome, run } = playBot(game, { content, options, seed }, { accuracy: 0.4, paceMs: 5000 });
    const startedAt = server.clock.now;
    for (const { at, action } of actions) {
      server.clock.now = startedAt + at;
      expect((await client.act(action, at)).type).not.toBe('refused');
    }
    server.clock.now = startedAt + run.nowMs;
    await client.ask({ type: 'tick', at: run.nowMs });
    expect(client.run.outcome).toEqual(outcome);
    const view = game.rules.view(run.state);
    expect(JSON.parse(JSON.stringify(game.rules.withoutReview?.(view) ?? view))).toMatchObject(client.run.view);
    expect(JSON.stringify(client.heard)).not.toContain(seed);
    const [stored] = await runsOf(room);
    expect(checkRunOn(content, await recordOf(server.db, stored))).toMatchObject({ ok: true, value: { outcome } });
  },
);

describe('an action', () => {
  test('sent twice, or again after a reconnect, is scored once and gets the same verdict', async () => {
    const { token, client } = await playing();
    const message = { type: 'act', n: 1, at: 0, action: { type: 'pick', serial: 1, option: 0 } };
    await client.ask(message);
    const { events, run } = client;
    const again = await enter(url, token);
    expect(await client.closed).toBe(4409);
    expect(await again.ask(message)).toMatchObject({ events, run: { taken: 1, view: run.view } });
  });

  test('is refused out of order, before the start, when malformed, and when it is one of the clock', async () => {
    const { client } = await playing();
    const codeOf = async (n, action) => (await client.ask({ type: 'act', n, at: 0, action })).code;
    expect(await codeOf(2, { type: 'skip', serial: 1 })).toBe('out_of_order');
    expect(await codeOf(1, { type: 'skip', serial: 7 })).toBe('stale_question');
    for (const action of [null, { type: 'pause' }, { type: 'extra-time', factor: 2 }])
      expect(await codeOf(1, action)).toBe('invalid');
    wait(-1000);
    expect(await codeOf(1, { type: 'skip', serial: 1 })).toBe('not_started');
    wait(1000);
    expect((await skip(client, 0)).n).toBe(1);
  });

  test("takes effect within the window of the server's clock, and never before the last", async () => {
    const { client } = await playing();
    wait(10_000);
    const times = [];
    for (const claimed of [0, 9000, 8000, 50_000]) times.push((await skip(client, claimed)).at);
    expect(times).toEqual([7000, 9000, 9000, 10_250]);
  });
});

test('a removed seat is put out and stays out, and a moved one leaves the old device', async () => {
  const room = await roomOf('oddyssey');
  const tokens = [await room.seat('Removed'), await room.seat('Moved')];
  const [removed, moved] = [await enter(url, tokens[0]), await enter(url, tokens[1])];
  await room.changeSeat(1, { status: 'removed' });
  const token = await room.withRoom((trx, taken) => reissueSeat(trx, taken, 2));
  expect([await removed.closed, await moved.closed]).toEqual([4403, 4409]);
  const codes = tokens.map(async (old) => {
    const client = await openSocket(url, '/api/live');
    client.send({ type: 'hello', version: 1, token: old });
    return client.closed;
  });
  expect(await Promise.all(codes)).toEqual([4403, 4404]);
  expect((await enter(url, token)).room.seat.name).toBe('Moved');
});

test('standings are numbered without a gap, and a seat that may see only its place gets none', async () => {
  const { room, client } = await playing({ rules: { standings: 'place' } });
  const host = await enter(url, room.hostKey);
  const { number } = await host.next('standings');
  await pick(client, 0);
  await vi.waitFor(() => expect(host.heard.at(-1).progress?.[0][3]).toBe(1), 5000);
  const numbers = host.heard.filter(({ type }) => type === 'standings').map((message) => message.number);
  expect(numbers).toEqual(range(numbers.length).map((step) => number + step));
  expect((await pick(client, 0)).place).toBe(1);
  client.send({ type: 'standings' });
  await skip(client, 0);
  expect(client.heard.filter(({ type }) => type === 'standings')).toEqual([]);
});

test.each([
  ['malformed', 4400, (socket) => socket.send('{"type":')],
  ['unknown', 4400, (socket) => socket.send('{"type":"win"}')],
  ['second hello', 4400, (socket) => socket.send('{"type":"hello","version":1,"token":""}')],
  ['oversized', 1009, (socket) => socket.send('x'.repeat(5000))],
  ['flooding', 4429, (socket) => range(500).forEach(() => socket.send('{"type":"ping"}'))],
])('a %s message costs only its sender the connection, and nobody an answer', async (_, code, misbehave) => {
  const room = await roomOf('oddyssey');
  const token = await room.seat('Rowdy');
  const [rowdy, calm] = [await enter(url, token), await enter(url, await room.seat('Calm'))];
  await startPlay(server, room, rowdy, calm);
  await pick(rowdy, 0);
  misbehave(rowdy.socket);
  expect((await pick(calm, 0)).n).toBe(1);
  expect(await rowdy.closed).toBe(code);
  expect((await enter(url, token)).run.taken).toBe(1);
});

test('a seat that connects more than ten times in five seconds waits, and its room does not', async () => {
  const { room, token } = await playing();
  wait(6000);
  for (const _ of range(10)) await enter(url, token);
  const eleventh = await openSocket(url, '/api/live');
  eleventh.send({ type: 'hello', version: 1, token });
  expect([await eleventh.closed, eleventh.heard]).toEqual([4429, []]);
  expect((await enter(url, await room.seat('Calm'))).room.seat.name).toBe('Calm');
  wait(6000);
  expect((await enter(url, token)).run.taken).toBe(0);
});

describe('deleting an account in mid-game', () => {
  const leave = (player) => player.call('DELETE /api/account', { body: {} });

  test('puts its seat out, and leaves neither its name nor its run', async () => {
    const [room, player] = [await roomOf('oddyssey'), await server.guest()];
    const client = await enter(url, await room.seat('Mai', { playerId: player.id }));
    const host = await enter(url, room.hostKey);
    await startPlay(server, room, client);
    await pick(client, 0);
    await leave(player);
    expect(await client.closed).toBe(4403);
    host.send({ type: 'standings' });
    await vi.waitFor(() => expect(host.heard.findLast(({ full }) => full).seats).toEqual([]), 5000);
    const seats = await server.db.selectFrom('seats').select('name').where('roomId', '=', room.id).execute();
    expect([seats, await runsOf(room)]).toEqual([[{ name: '' }], []]);
  });

  test('closes the rooms that it owns', async () => {
    const owner = await server.guest();
    const { client } = await playing({ ownerId: owner.id });
    await leave(owner);
    expect(await client.closed).toBe(4404);
  });

  test('refuses an answer that was on its way, as no fault of the server', async () => {
    const { client } = await playing();
    await server.db.deleteFrom('liveRuns').where('id', '=', client.run.id).execute();
    await pick(client, 0);
    expect((await client.next('refused')).code).toBe('no_run');
  });
});

test('when two processes have one seat, each action is stored once and neither overwrites the other', async () => {
  const { room, token, client } = await playing();
  const other = await enter(await (await anotherProcess(server.clock)).listen(), token);
  await skip(other, 0);
  expect(await pick(client, 0)).toMatchObject({
    type: 'run',
    run: { taken: 1, view: { last: { verdict: 'skipped' } } },
  });
  await client.next('run');
  await pick(client, 0);
  const [{ id }] = await runsOf(room);
  const stored = await server.db
    .selectFrom('liveActions')
    .select('action')
    .where('runId', '=', id)
    .orderBy('number')
    .execute();
  expect(stored.map(({ action }) => JSON.parse(action).type)).toEqual(['skip', 'pick']);
});

test('an answer counts although its page is closed straight after it', async () => {
  const { client, token } = await playing();
  client.send({ type: 'act', n: 1, at: 0, action: { type: 'skip', serial: 1 } });
  client.socket.close();
  const stored = server.db.selectFrom('liveActions').select('number').where('runId', '=', client.run.id);
  await vi.waitFor(async () => expect(await stored.execute()).toHaveLength(1), 10_000);
  expect((await enter(url, token)).run.taken).toBe(1);
});

test('of two writes to a run in one commit, the stale one loses although it came first', async () => {
  const { client } = await playing();
  await skip(client, 0);
  const { write } = writerFor(server);
  const row = { runId: client.run.id, at: 0, action: '{"type":"skip","serial":2}', progress: '[1,0,0,0,0,0]' };
  expect(await Promise.all([0, 1].map((number) => write({ rows: [{ ...row, number }] })))).toEqual([false, true]);
});

test('a write that is overtaken stores none of its rows, and a faulty one costs the others nothing', async () => {
  const { client } = await playing();
  await skip(client, 0);
  const { write } = writerFor(server);
  const rowsOf = (runId, ...numbers) =>
    numbers.map((number) => ({ runId, number, at: 7, action: '{}', progress: '[]' }));
  const { id } = client.run;
  const written = await Promise.allSettled([
    write({ rows: rowsOf(id, 10) }),
    write({ rows: rowsOf(id, 0, 20) }),
    write({ rows: rowsOf('no-such-run', 0) }),
    write({ rows: rowsOf(id, 30), work: () => Promise.reject(new Error('a fault')) }),
    write({ rows: rowsOf(id, 40, 41) }),
  ]);
  expect(written.map(({ status, value }) => value ?? status)).toEqual([true, false, false, 'rejected', true]);
  const stored = server.db.selectFrom('liveActions').select('number').where('runId', '=', id).orderBy('number');
  expect((await stored.execute()).map(({ number }) => number)).toEqual([0, 10, 40, 41]);
});
