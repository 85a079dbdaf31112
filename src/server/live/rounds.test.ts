import { describe, expect, test, vi } from 'vitest';
import { range } from '#core/lists.ts';
import { ended, withNextRound } from './room.ts';
import { enter, startPlay } from './testing/rooms.ts';
import { phaseBecomes, pick, playing, roomOf, runsOf, server, sweep, url, wait } from './testing/scene.ts';

describe('a round', () => {
  test('ends once the time of a player who left is up, and of one who only stays silent', async () => {
    const room = await roomOf('oddyssey');
    const [left, silent] = [await enter(url, await room.seat('Left')), await enter(url, await room.seat('Silent'))];
    await startPlay(server, room, left, silent);
    await pick(left, 0);
    left.socket.close();
    await left.closed;
    wait(50_000);
    await sweep();
    expect((await runsOf(room)).map(({ outcome }) => outcome)).toEqual([null, null]);
    wait(14_000);
    await vi.waitFor(
      async () => (await sweep(), expect(silent.heard.findLast(({ room: shown }) => shown).room.phase).toBe('results')),
      10_000,
    );
    expect((await runsOf(room)).map(({ outcome }) => JSON.parse(outcome).endedEarly)).toEqual([false, false]);
  });

  test('looks at a run that was left over an hour ago once in five minutes', async () => {
    const { room, client } = await playing({ endsWhenDone: 0 });
    client.socket.close();
    await client.closed;
    const [{ seenAt }] = await runsOf(room);
    const itsTurn = (Math.ceil((seenAt + 3_600_000) / 300_000) * 300 + 300 + (seenAt % 300)) * 1000;
    server.clock.now = itsTurn - 1000;
    await sweep();
    expect((await runsOf(room))[0].outcome).toBeNull();
    wait(1000);
    await sweep();
    expect(JSON.parse((await runsOf(room))[0].outcome).endedEarly).toBe(false);
  });

  test('can be ended early, and the next keeps the players but not their scores', async () => {
    const { room, client } = await playing();
    const host = await enter(url, room.hostKey);
    await pick(client, 0);
    await room.change(ended);
    expect((await client.next('run')).run.outcome).toMatchObject({ endedEarly: true });
    await sweep();
    await phaseBecomes(host, 'results');
    await room.change((before) => withNextRound(before, before.deal));
    await phaseBecomes(host, 'lobby');
    host.send({ type: 'standings' });
    expect(await host.next('standings')).toMatchObject({ full: true, seats: [{ name: 'Mai' }], progress: [] });
    await startPlay(server, room, client);
    expect(client.run).toMatchObject({ attempt: 1, taken: 0 });
  });

  test('gives a seat only its attempts, and a late joiner a full clock', async () => {
    const { room, client } = await playing({ endsWhenDone: 0, rules: { attempts: 2 } });
    const answers = [];
    for (const _ of range(2)) {
      await client.act({ type: 'end' }, 0);
      answers.push(await client.ask({ type: 'start' }));
      wait(3000);
    }
    expect(answers).toMatchObject([{ run: { attempt: 2 } }, { code: 'no_attempts_left' }]);
    const late = await enter(url, await room.seat('Late'));
    expect((await late.ask({ type: 'start' })).run).toMatchObject({
      nowMs: -3000,
      view: { clock: { leftMs: 60_000 } },
    });
  });

  test('has its bot answer at its pace', async () => {
    const room = await roomOf('oddyssey');
    await room.seat('Bot', { bot: JSON.stringify({ accuracy: 1, paceMs: 4000 }) });
    await room.start();
    await sweep();
    wait(3000 + 13_000);
    await sweep();
    const host = await enter(url, room.hostKey);
    expect(await host.next('standings')).toMatchObject({ seats: [{ bot: true }], progress: [[1, 4, 3, 3, 3, 0]] });
  });
});
