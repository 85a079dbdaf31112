import { expect, vi } from 'vitest';
import { addDevice } from '../../players/devices.ts';

const ALL_OFF = { friends: false, challenges: false, matches: false, events: false, reminder: false };

/** The body that subscribes a browser to the kinds in `on`. */
export function wishesOf(subscription, { on = [], ...fields } = {}) {
  const switches = { ...ALL_OFF, ...Object.fromEntries(on.map((kind) => [kind, true])) };
  return { ...subscription, switches, reminderMinute: 18 * 60, timeZone: 'UTC', language: 'en', ...fields };
}

/** Gives the device's browser at that service. */
export async function subscribe(service, device, wishes) {
  const browser = service.subscribe((await device.call('GET /api/push/key')).body.key);
  const { status, body } = await device.call('PUT /api/push/subscription', {
    body: wishesOf(browser.subscription, wishes),
  });
  if (status !== 200) throw new Error(`Not subscribed: ${JSON.stringify(body)}`);
  return browser;
}

/** Another device of the same player. */
export async function secondDevice(server, { id, alias, role }) {
  return server.deviceOf({ token: await addDevice(server.db, id, server.now()), player: { id, alias, role } });
}

/** What a browser has been sent, once that many messages have come and a test message has followed them. */
export async function messagesOf(device, browser, count = 0) {
  await vi.waitUntil(() => browser.received.length >= count, { timeout: 30_000 });
  await device.call('POST /api/push/test');
  const messages = browser.received.splice(0);
  expect(messages.pop()).toMatchObject({ tag: 'test' });
  return messages;
}
