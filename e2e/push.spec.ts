import { launchOptionsWith } from '../scripts/chromium.js';
import { startPushService } from '../src/server/push/testing/push-service.ts';
import { button } from './support/decks.ts';
import { startServer } from './support/server.ts';
import { expect, expectAccessible, press, test as base } from './support/test.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  service: async ({}, provide) => {
    const service = await startPushService();
    await provide(service);
    service.stop();
  },
  baseURL: async ({ service }, provide) => {
    const server = await startServer({ PUSH_ORIGINS: service.origin });
    await provide(server.url);
    await server.stop();
  },
});

// The headless shell refuses notifications.
base.use({ launchOptions: await launchOptionsWith() });

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** Chromium would subscribe at Google. This makes it subscribe on loopback, and gives a list of those subscriptions. */
async function subscribeAt(service, context) {
  const browsers = [];
  await context.exposeFunction('subscribeOnLoopback', (key) => {
    browsers.push(service.subscribe(Buffer.from(key).toString('base64url')));
    return browsers.at(-1).subscription;
  });
  await context.addInitScript(() => {
    PushManager.prototype.getSubscription = async () => {
      const stored = JSON.parse(localStorage.getItem('subscription'));
      return (
        stored && {
          options: { applicationServerKey: new Uint8Array(stored.key).buffer },
          toJSON: () => stored.subscription,
          unsubscribe: async () => localStorage.removeItem('subscription'),
        }
      );
    };
    PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
      const key = [...applicationServerKey];
      localStorage.setItem(
        'subscription',
        JSON.stringify({ key, subscription: await window.subscribeOnLoopback(key) }),
      );
      return this.getSubscription();
    };
  });
  return browsers;
}

/** Waits until the worker has shown it: Chromium can lose a notification that is listed while it is being shown. */
async function deliver(page, message) {
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    self.shown = new Promise((resolve) => {
      self.registration.showNotification = (...args) =>
        showNotification.apply(self.registration, args).finally(resolve);
    });
  });
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await devTools.send('ServiceWorker.enable');
  const { registrationId, scopeURL: origin } = await registered;
  await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: JSON.stringify(message) });
  await worker.evaluate(() => self.shown);
}

const onShow = (page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, lang }) => ({ title, lang })),
  );

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'], timezoneId: 'Asia/Tokyo' });

  test('push is turned on, shown, followed by a tap, and ended by a switch of player', async ({
    page,
    context,
    service,
  }) => {
    const browsers = await subscribeAt(service, context);
    await page.goto('/push');
    await press(button(page, 'Turn on'), 'keyboard');
    await expect(heading(page, 'On for this device')).toBeFocused({ timeout: 60_000 });
    const { token, player } = await page.evaluate(() => JSON.parse(localStorage.getItem('deckade.session.1')));
    const headers = { authorization: `Bearer ${token}` };
    const stored = async () =>
      (await (await page.request.get('/api/account/data/pushSubscriptions', { headers })).json()).rows;

    await page.getByRole('switch', { name: 'New events' }).tap();
    await page.getByRole('switch', { name: 'Daily reminder' }).tap();
    await page.getByLabel('Remind me at').fill('19:30');
    await button(page, 'Send a test').tap();
    await expect(page.getByText('Sent.')).toBeVisible();
    expect(browsers).toMatchObject([{ received: [{ title: 'Notifications work' }] }]);
    expect(await stored()).toMatchObject([
      { friends: 1, events: 0, reminder: 1, reminderMinute: 1170, timeZone: 'Asia/Tokyo' },
    ]);
    await expectAccessible(page);

    await page.goto('/settings');
    await page.getByText('Tiếng Việt').tap();
    await expect.poll(stored).toMatchObject([{ language: 'vi' }]);
    const friend = await (await page.request.post('/api/guests')).json();
    await page.request.post('/api/friends/requests', {
      headers: { authorization: `Bearer ${friend.token}` },
      data: { playerId: player.id },
    });
    await expect.poll(() => browsers[0].received).toHaveLength(2);
    await deliver(page, browsers[0].received[1]);
    await expect
      .poll(() => onShow(page))
      .toEqual([{ title: `${friend.player.alias} muốn kết bạn với bạn`, lang: 'vi' }]);

    // No tool can tap a notification, and Chromium lets no made-up event focus a window or be waited for.
    await context.serviceWorkers()[0].evaluate(async () => {
      const [notification] = await self.registration.getNotifications();
      const tap = new NotificationEvent('notificationclick', { notification });
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(tap, { waitUntil }))).catch(() => {});
    });
    await expect(page).toHaveURL('/friends');
    await expect.poll(() => onShow(page)).toEqual([]);

    await deliver(page, browsers[0].received[0]);
    await expect.poll(() => onShow(page)).toHaveLength(1);
    await page.goto('/settings');
    await page.locator('button:has(.lucide-user-plus)').tap();
    await expect.poll(stored).toEqual([]);
    expect(await onShow(page)).toEqual([]);
    expect(await page.evaluate(() => localStorage.getItem('subscription'))).toBeNull();
  });
});

base('the page says what stands in the way', async ({ page }) => {
  async function openWith(script) {
    await page.addInitScript(script);
    await page.goto('/push');
  }
  await page.route('**/api/**', (route) => route.abort());
  await openWith(() => Object.defineProperty(Notification, 'permission', { value: 'default', configurable: true }));
  await expect(page.getByText('This needs a Deckade server')).toBeVisible();
  await expectAccessible(page);
  await openWith(() => Object.defineProperty(Notification, 'permission', { value: 'denied' }));
  await expect(heading(page, 'Your browser blocks notifications')).toBeVisible();
  await openWith(() => delete window.PushManager);
  await expect(heading(page, 'Push does not work here')).toBeVisible();
  await openWith(() => Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone)' }));
  await expect(heading(page, 'Add Deckade to your Home Screen')).toBeVisible();
  await openWith(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await expect(heading(page, 'This needs a secure address')).toBeVisible();
  await expect(button(page, 'Turn on')).toBeHidden();
});
