import { describe, expect, test, vi } from 'vitest';
import { withPause } from './room.ts';
import { enter } from './testing/rooms.ts';
import { anotherProcess, playing, server, sweep, url, wait } from './testing/scene.ts';

describe('the clock', () => {
  const leftMs = async (client, at) => (await client.ask({ type: 'tick', at }), client.run.view.clock.leftMs);

  test('stands still while the host pauses, also for someone who was away then', async () => {
    const { room, token, client } = await playing();
    client.socket.close();
    await client.closed;
    for (const [ms, paused] of [
      [1000, true],
      [30_000, false],
    ]) {
      wait(ms);
      await room.change((before, now) => withPause(before, paused, now));
    }
    wait(2000);
    expect(await leftMs(await enter(url, token), 33_000)).toBe(57_000);
  });

  test('is not run down by a pause that comes while the line is dead but not yet closed', async () => {
    const { room, token, client } = await playing({ rules: { outageMs: 180_000 } });
    wait(70_000);
    const realNow = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 70_000);
    await room.change((before, now) => withPause(before, true, now));
    await client.closed.finally(() => realNow.mockRestore());
    expect((await enter(url, token, { lostAt: 2000 })).run.view.clock.leftMs).toBe(58_000);
  });

  test('runs at half speed from when the host gives 2× time', async () => {
    const { room, client } = await playing();
    wait(4000);
    await room.changeSeat(1, { timeFactor: '2' });
    await client.next('run');
    wait(4000);
    expect(await leftMs(client, 8000)).toBe(54_000);
  });

  test('gives back a lost connection, as far as the room allows', async () => {
    const { token } = await playing({ rules: { outageMs: 130_000 } });
    wait(125_000);
    expect(await leftMs(await enter(url, token, { lostAt: 5000 }), 125_000)).toBe(55_000);
    wait(30_000);
    expect(await leftMs(await enter(url, token, { lostAt: 125_000 }), 155_000)).toBe(35_000);
  });

  test("spends none of that allowance on a pause, which also does not end an absent player's run", async () => {
    const { room, token, client } = await playing({ rules: { outageMs: 130_000 } });
    client.socket.close();
    await client.closed;
    await sweep();
    for (const [ms, paused] of [
      [100_000, true],
      [300_000, false],
    ]) {
      wait(ms);
      await room.change((before, now) => withPause(before, paused, now));
      await sweep();
    }
    wait(35_000);
    expect(await leftMs(await enter(url, token, { lostAt: 0 }), 435_000)).toBe(55_000);
  });

  test.each([{}, { absentMs: 120_000 }])('keeps a restart for someone who is slow to come back (%o)', async (rules) => {
    const { token, client } = await playing({ rules: { outageMs: 60_000, ...rules } });
    client.socket.close();
    const clock = { now: server.clock.now + 600_000 };
    const restarted = await anotherProcess(clock);
    const restartedUrl = await restarted.listen();
    clock.now += 45_000;
    await restarted.sweeps.runAll('every second');
    const back = await enter(restartedUrl, token, { lostAt: 0 });
    expect([await leftMs(back, 645_000), back.run.outcome]).toEqual([60_000, undefined]);
  });

  test('gives back a restart of the server without using up that allowance', async () => {
    const { token, client } = await playing({ rules: { outageMs: 10_000 } });
    client.socket.close();
    const clock = { now: server.clock.now + 20_000 };
    const restartedUrl = await (await anotherProcess(clock)).listen();
    clock.now += 1000;
    expect((await enter(restartedUrl, token, { lostAt: 0 })).run.clock).toMatchObject({ gameMs: 0, sinceMs: 21_000 });
    await server.db.updateTable('liveRuns').set({ seenAt: clock.now }).where('id', '=', client.run.id).execute();
    clock.now += 12_000;
    const { run } = await enter(restartedUrl, token, { lostAt: 21_000 });
    expect(run.clock).toMatchObject({ gameMs: 0, sinceMs: 31_000 });
  });
});
