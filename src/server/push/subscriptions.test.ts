import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../backup/back-up.ts';
import { restore } from '../backup/restore.ts';
import { ask } from '../friends/testing/friends.ts';
import { startValkey, VALKEY_SERVER } from '../live/testing/valkey.ts';
import { scratchFolder, testServer } from '../testing/server.ts';
import { newSender } from './sender.ts';
import { startPushService } from './testing/push-service.ts';
import { messagesOf, secondDevice, subscribe, wishesOf } from './testing/subscriptions.ts';

const [service, notAllowed] = [await startPushService(), await startPushService()];
afterAll(() => [service, notAllowed].forEach(({ stop }) => stop()));
const settings = { PUSH_ORIGINS: service.origin };
const server = await testServer(settings);
const withoutSetting = await testServer({}, server.place);

const sendTest = async (device) => (await device.call('POST /api/push/test')).body;
const save = (device, ...wishes) => device.call('PUT /api/push/subscription', { body: wishesOf(...wishes) });
const storedFor = ({ id }) =>
  server.db.selectFrom('pushSubscriptions').selectAll().where('playerId', '=', id).execute();
const keyOf = async (at, { token }) => (await at.call('GET /api/push/key', {}, token)).body.key;
const soon = { timeout: 30_000 };

async function subscriber() {
  const mai = await server.guest();
  return [mai, await subscribe(service, mai, { on: ['friends'] })];
}

test('two processes that are asked at once make one key', async () => {
  const mai = await server.guest();
  const [one, other] = await Promise.all([keyOf(server, mai), keyOf(withoutSetting, mai)]);
  expect(one).toHaveLength(87);
  expect(other).toBe(one);
});

test('a restored server reaches the same subscriptions, though it had made a key of its own', async () => {
  const [mai, browser] = await subscriber();
  const [other, folder] = [await testServer(settings), scratchFolder()];
  const strangerToIt = service.subscribe(await keyOf(other, await other.guest()));
  await backUp(server.db, join(folder, 'backup.sqlite'));
  await restore(join(folder, 'backup.sqlite'), other.place, folder);
  expect(await other.call('POST /api/push/test', {}, mai.token)).toMatchObject({ status: 200 });
  expect(browser.received).toMatchObject([{ title: 'Notifications work', path: '/push' }]);

  await save(mai, strangerToIt.subscription);
  expect(await sendTest(mai)).toEqual({ code: 'push_failed', detail: 'HTTP 403' });
});

test.for([404, 410])('a subscription is dropped when its service answers %i', async (status) => {
  const [mai, browser] = await subscriber();
  browser.answer = (response) => response.writeHead(status).end();
  await ask(await server.guest(), mai);
  await expect.poll(() => storedFor(mai), soon).toEqual([]);
  expect(await sendTest(mai)).toEqual({ code: 'not_subscribed' });
  expect(browser.requests).toBe(1);
});

test.for([429, 500])('a subscription outlasts an answer of %i', async (status) => {
  const [mai, browser] = await subscriber();
  browser.answer = (response) => response.writeHead(status).end();
  expect(await sendTest(mai)).toEqual({ code: 'push_failed', detail: `HTTP ${status}` });
  expect(await storedFor(mai)).toHaveLength(1);
});

test('an endpoint that is not allowed is refused', async () => {
  const mai = await server.guest();
  expect(await save(mai, notAllowed.subscribe().subscription)).toMatchObject({
    status: 422,
    body: { code: 'unknown_push_service', detail: notAllowed.origin },
  });
  expect(await storedFor(mai)).toEqual([]);
});

test('an endpoint that is no longer allowed is not posted to', async () => {
  const [mai, browser] = await subscriber();
  const { body } = await withoutSetting.call('POST /api/push/test', {}, mai.token);
  expect([body.code, browser.requests]).toEqual(['unknown_push_service', 0]);
});

test('a redirect is not followed', async () => {
  const [[mai, browser], elsewhere] = [await subscriber(), notAllowed.subscribe()];
  browser.answer = (response) => response.writeHead(307, { location: elsewhere.subscription.endpoint }).end();
  expect(await sendTest(mai)).toEqual({ code: 'push_failed', detail: 'HTTP 307' });
  expect(elsewhere.requests).toBe(0);
});

test('a silent service holds up neither the request nor the database, and is given up on', async () => {
  const [[mai, browser], ken] = [await subscriber(), await server.guest()];
  let isWaitedFor = false;
  browser.answer = (response) => {
    isWaitedFor = true;
    response.on('close', () => (isWaitedFor = false));
  };
  await ask(ken, mai);
  await vi.waitUntil(() => isWaitedFor, soon);
  expect((await ask(mai, ken)).body.relation).toBe('friend');
  expect(isWaitedFor).toBe(true);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  browser.answer = () => vi.advanceTimersByTime(10_000);
  expect(await sendTest(mai)).toEqual({ code: 'push_failed', detail: 'timeout' });
});

test.for(['DELETE /api/sessions/current', 'DELETE /api/push/subscription'])(
  "%s ends that device's subscription, and no other",
  async (route) => {
    const [mai, ended] = await subscriber();
    const phone = await secondDevice(server, mai);
    const kept = await subscribe(service, phone, { on: ['friends'] });
    await mai.call(route);
    await ask(await server.guest(), mai);
    expect(await messagesOf(phone, kept, 1)).toHaveLength(1);
    expect([ended.requests, (await storedFor(mai)).length]).toEqual([0, 1]);
  },
);

test('the next player of a browser takes its subscription over, and someone who only knows its address does not', async () => {
  const [[mai, { subscription }], ken] = [await subscriber(), await server.guest()];
  await save(ken, { ...subscription, keys: service.subscribe().subscription.keys });
  expect(await storedFor(mai)).toHaveLength(1);
  await save(ken, subscription);
  expect([(await storedFor(mai)).length, (await storedFor(ken)).length]).toEqual([0, 1]);
});

test('an eleventh subscription ends the one that was saved longest ago', async () => {
  const mai = await server.guest();
  const endpoints = [];
  for (let count = 0; count < 11; count++) {
    server.clock.now++;
    endpoints.push((await subscribe(service, await secondDevice(server, mai))).subscription.endpoint);
  }
  expect((await storedFor(mai)).map(({ endpoint }) => endpoint).toSorted()).toEqual(endpoints.slice(1).toSorted());
});

test.for([
  ['timeZone', { timeZone: 'Mars/Olympus' }],
  ['reminderMinute', { reminderMinute: 1440 }],
  ['language', { language: 'xx' }],
  ['switches', { switches: { friends: true } }],
  ['p256dh', { keys: { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) } }],
  ['auth', { keys: { p256dh: 'B'.repeat(87), auth: 'short' } }],
])('a bad %s is refused by its name, and the subscription stays', async ([name, fields]) => {
  const [mai, { subscription }] = await subscriber();
  expect((await save(mai, subscription, fields)).body).toEqual({
    code: 'invalid',
    detail: expect.stringContaining(name),
  });
  expect(await storedFor(mai)).toMatchObject([{ friends: 1 }]);
});

test("an account's download has the switches, and not the secret", async () => {
  const [mai, { subscription }] = await subscriber();
  const { body } = await mai.call('GET /api/account/data/:table', { params: { table: 'pushSubscriptions' } });
  expect(body.rows).toMatchObject([{ friends: 1, events: 0 }]);
  expect(JSON.stringify(body)).not.toContain(subscription.keys.auth);
});

test('a suspended player is sent nothing', async () => {
  const [mai, browser] = await subscriber();
  await server.db.updateTable('players').set({ suspension: '' }).where('id', '=', mai.id).execute();
  const [{ deviceId }] = await storedFor(mai);
  await newSender(server).sendTest(deviceId);
  expect(browser.requests).toBe(0);
});

test.runIf(VALKEY_SERVER)('news that two processes hear is pushed once', async () => {
  const shared = { ...settings, REDIS_URL: (await startValkey()).url };
  const [one, other] = [await testServer(shared, server.place), await testServer(shared, server.place)];
  const [[mai, browser], ken] = [await subscriber(), await one.guest()];
  const heard = [];
  other.bus.subscribe(`player/${mai.id}`, ({ news }) => heard.push(news?.event));
  await vi.waitUntil(() => one.bus.publish(`player/${mai.id}`, {}) ?? heard.length > 0, soon);
  await ask(ken, mai);
  await vi.waitUntil(() => heard.includes('requested'), soon);
  // Closing waits for what is being sent.
  await Promise.all([one.app.close(), other.app.close()]);
  expect(browser.received).toHaveLength(1);
});
