import { afterAll, expect, test } from 'vitest';
import { challengeTo } from '../challenges/testing/challenges.ts';
import { about, ask, befriend } from '../friends/testing/friends.ts';
import { wantedMatch } from '../matches/testing/matches.ts';
import { tell } from '../news/tell.ts';
import { botRun } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { sendWhatIsDue } from './schedule.ts';
import { startPushService } from './testing/push-service.ts';
import { messagesOf, secondDevice, subscribe } from './testing/subscriptions.ts';

const KINDS = ['friends', 'challenges', 'matches', 'events', 'reminder'];

const service = await startPushService();
afterAll(service.stop);
const settings = { PUSH_ORIGINS: service.origin };
const server = await testServer(settings);
const twin = await testServer(settings, server.place, server.clock);

async function sweepAt(time) {
  server.clock.now = Date.parse(time);
  for (const { sweeps } of [server, twin]) await sweeps.runAll('every minute');
}

/** A player with a device that wants only this kind, and one that wants all but this kind. */
async function listenerTo(kind, wishes) {
  const player = await server.guest();
  const other = await secondDevice(server, player);
  const on = await subscribe(service, player, { ...wishes, on: [kind] });
  const off = await subscribe(service, other, { ...wishes, on: KINDS.filter((each) => each !== kind) });
  return {
    ...player,
    heard: (count) => messagesOf(player, on, count),
    heardWithSwitchOff: async () => (await messagesOf(other, off)).map(({ path }) => path),
  };
}

test('a friend request arrives, and not with its switch off', async () => {
  const [mai, ken] = [await listenerTo('friends'), await server.guest()];
  await ask(ken, mai);
  expect(await mai.heard(1)).toEqual([
    {
      title: `${ken.alias} wants to be your friend`,
      body: 'Tap to answer.',
      language: 'en',
      path: '/friends',
      tag: `friend/${ken.id}`,
      ttl: 604_800,
      urgency: 'normal',
      topic: expect.stringMatching(/^[\w-]{32}$/),
    },
  ]);
  expect(await mai.heardWithSwitchOff()).toEqual([]);
});

test('a challenge arrives in Vietnamese, later news of it takes its place, and not with its switch off', async () => {
  const [mai, ken] = [await listenerTo('challenges', { language: 'vi' }), await server.guest()];
  await befriend(ken, mai);
  const body = await challengeTo(server, mai);
  await ken.call('POST /api/challenges', { body });
  const invited = await mai.heard(1);
  expect(invited).toMatchObject([
    { title: `${ken.alias} thách đấu bạn!`, path: `/challenges/${body.id}`, ttl: 86_400 },
  ]);

  await mai.call('POST /api/challenges/:id/accept', about(body));
  tell(server.bus, mai.id, { type: 'challenge', id: body.id, event: 'won', other: { id: ken.id, alias: '$& <b>' } });
  expect(await mai.heard(1)).toMatchObject([{ title: 'Bạn đã thắng $& <b>!', topic: invited[0].topic }]);
  expect(await mai.heardWithSwitchOff()).toEqual(['/friends']);
});

test('a match found arrives in Japanese and urgently, and not with its switch off', async () => {
  const [mai, ken] = [await listenerTo('matches', { language: 'ja' }), await server.guest()];
  const body = await wantedMatch(server);
  const { id } = (await mai.call('POST /api/matches/queue', { body })).body;
  await ken.call('POST /api/matches/queue', { body });
  expect(await mai.heard(1)).toMatchObject([
    { title: `${ken.alias} が対戦に参加しました！`, path: `/matches/${id}`, ttl: 60, urgency: 'high' },
  ]);
  expect(await mai.heardWithSwitchOff()).toEqual([]);
});

test('a blocked player causes no push, not even by news that was already on its way', async () => {
  const [mai, pest, ken] = [await listenerTo('friends'), await server.guest(), await server.guest()];
  expect(await mai.call('PUT /api/blocks/:id', about(pest))).toMatchObject({ status: 200 });
  await ask(pest, mai);
  tell(server.bus, mai.id, { type: 'friends', event: 'requested', other: pest });
  await ask(ken, mai);
  expect(await mai.heard(1)).toMatchObject([{ tag: `friend/${ken.id}` }]);
});

test('a reminder comes once, at the local time, and not with its switch off', async () => {
  const mai = await listenerTo('reminder', { timeZone: 'Asia/Ho_Chi_Minh', reminderMinute: 19 * 60 + 30 });
  await sweepAt('2026-12-23T12:29:59Z');
  expect(await mai.heard()).toEqual([]);
  await sweepAt('2026-12-23T12:30:00Z');
  await sweepAt('2026-12-23T12:31:00Z');
  expect(await mai.heard(1)).toMatchObject([{ title: 'Time for a round?', path: '/', ttl: 14_400 }]);
  expect(await mai.heardWithSwitchOff()).toEqual([]);
});

test('a reminder skips a day on which the player has played, and names a streak that is at stake', async () => {
  server.clock.now = Date.parse('2026-12-24T01:00:00Z');
  const mai = await listenerTo('reminder', { timeZone: 'Asia/Tokyo', reminderMinute: 23 * 60 });
  for (const localDate of ['2026-12-24', '2026-12-25']) {
    server.clock.now = Date.parse(`${localDate}T13:00:00Z`);
    const body = await botRun(server, 'oddyssey', { localDate, startedAt: server.clock.now - 600_000 });
    await mai.call('POST /api/runs', { body });
    await sweepAt(`${localDate}T14:00:00Z`);
  }
  expect(await mai.heard()).toEqual([]);
  await sweepAt('2026-12-26T14:00:00Z');
  expect(await mai.heard(1)).toMatchObject([{ title: 'Keep your 2-day streak going', ttl: 3600 }]);
});

test('the start of an event arrives once, waits for the morning, and not with its switch off', async () => {
  server.clock.now = Date.parse('2026-12-27T23:00:00Z');
  const mai = await listenerTo('events', { timeZone: 'Asia/Tokyo' });
  const ken = await listenerTo('events', { timeZone: 'Europe/Berlin' });
  await sweepAt('2026-12-27T23:59:00Z');
  expect(await mai.heard()).toEqual([]);

  await sweepAt('2026-12-28T00:00:00Z');
  const [{ subject }] = (await server.call('GET /api/events/active')).body.events;
  const started = { title: `New event: ${subject.title}`, path: '/events/week-2026-12-28', ttl: 43_200 };
  expect(await mai.heard(1)).toMatchObject([started]);
  expect(await mai.heardWithSwitchOff()).toEqual([]);
  expect(await ken.heard()).toEqual([]);

  await sweepAt('2026-12-28T06:00:00Z');
  expect(await ken.heard(1)).toMatchObject([started]);
  expect(await mai.heard()).toEqual([]);
});

test('a reminder follows the clocks when they change, and one that is hours late is left out', async () => {
  server.clock.now = Date.parse('2027-03-13T20:00:00Z');
  const mai = await listenerTo('reminder', { timeZone: 'America/New_York', reminderMinute: 2 * 60 + 30 });
  // That night has no 02:30: 01:59 is followed by 03:00.
  await sweepAt('2027-03-14T06:59:00Z');
  expect(await mai.heard()).toEqual([]);
  await sweepAt('2027-03-14T07:00:00Z');
  expect(await mai.heard(1)).toHaveLength(1);
  await sweepAt('2027-03-15T06:30:00Z');
  expect(await mai.heard(1)).toHaveLength(1);
  await sweepAt('2027-03-16T08:31:00Z');
  expect(await mai.heard()).toEqual([]);
});

test('two processes that look at the same moment send each reminder once, and leave due what they have no room for', async () => {
  await server.db.deleteFrom('pushSubscriptions').execute();
  server.clock.now = Date.parse('2027-03-17T17:00:00Z');
  for (let count = 0; count < 3; count++) await subscribe(service, await server.guest(), { on: ['reminder'] });
  server.clock.now = Date.parse('2027-03-17T18:00:00Z');
  const sentTo = [];
  const sender = { roomForScheduled: () => 2, sendScheduled: (deviceId) => sentTo.push(deviceId) };
  await Promise.all([server, twin].map((process) => sendWhatIsDue(process, sender)));
  await sendWhatIsDue(server, sender);
  expect([sentTo.length, new Set(sentTo).size]).toEqual([3, 3]);
});
