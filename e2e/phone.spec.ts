import { randomBytes } from 'node:crypto';
import { lightLaunchOptionsWith } from '../scripts/chromium.js';
import { oddyssey } from './players/oddyssey.ts';
import { attachBridge } from './support/bridge.ts';
import { button, chooseFile, keepDeck, link } from './support/decks.ts';
import { hostApp } from './support/static-host.ts';
import { expect, expectAccessible, test as base } from './support/test.ts';

const APP = 'http://localhost';

const test = base.extend({
  // The app's files have the origin that they have on Android, and the server is on plain HTTP under other names.
  launchOptions: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, provide) => {
      const { port, stop } = await hostApp('/');
      const rules = `MAP localhost:80 127.0.0.1:${port}, MAP *.lan 127.0.0.1`;
      await provide(await lightLaunchOptionsWith('--no-proxy-server', `--host-resolver-rules=${rules}`));
      stop();
    },
    { scope: 'worker' },
  ],
  phone: async ({ page }, provide) => provide(await attachBridge(page)),
});

test.use({ serviceWorkers: 'allow' });

async function connect(page, address) {
  await page.getByLabel('Server address').fill(address);
  await button(page, 'Connect').tap();
}

test('the app drops its splash screen, colours the status bar, buzzes, and obeys Back', async ({ page, phone }) => {
  const back = (canGoBack = true) => phone.emit('backButton', { canGoBack });
  await page.clock.install();
  await page.goto(`${APP}/settings`);
  await expect.poll(() => phone.callsOf('SplashScreen.hide')).toHaveLength(1);
  await page.getByText('Light', { exact: true }).tap();
  await page.getByText('High contrast', { exact: true }).tap();
  const colours = (await phone.callsOf('StatusBar.setBackgroundColor')).map(({ color }) => color);
  expect(colours).toEqual(['#14121f', '#fff8f0', '#000000']);
  expect((await phone.callsOf('StatusBar.setStyle')).map(({ style }) => style)).toEqual(['DARK', 'LIGHT', 'DARK']);

  await page.getByLabel('Server address').focus();
  await page.setViewportSize({ width: 390, height: 400 });
  await page.evaluate(() => scrollTo(0, 0));
  await phone.emit('keyboardDidShow');
  await expect(page.getByLabel('Server address')).toBeInViewport();
  await page.setViewportSize({ width: 390, height: 844 });

  await back(false);
  await oddyssey.start(page, 'touch');
  expect(await phone.callsOf('Haptics.impact')).toContainEqual({ style: 'LIGHT' });
  await back();
  await expect(button(page, 'Resume')).toBeVisible();
  await back();
  await expect(button(page, 'Resume')).toBeHidden();
  await back();
  await link(page, 'Save and leave').tap();
  expect(await phone.callsOf('App.minimizeApp')).toEqual([]);
  await link(page, 'Settings').tap();
  await back();
  await expect(page).toHaveURL(`${APP}/`);
  await back();
  await expect.poll(() => phone.callsOf('App.minimizeApp')).toHaveLength(1);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("the app finds a school's server, uses it, and keeps its token from the next", async ({
  page,
  phone,
  baseURL,
}) => {
  const { port } = new URL(baseURL);
  const school = `http://school.lan:${port}`;
  await page.goto(`${APP}/settings`);
  await connect(page, 'my school');
  await expect(page.getByRole('alert').filter({ hasText: 'That is not an address' })).toBeVisible();
  await connect(page, APP);
  await expect(page.getByRole('alert').filter({ hasText: 'No Deckade server answered' })).toBeVisible();
  await expectAccessible(page);
  await connect(page, `school.lan:${port}/join/ABCDEF`);
  await expect(page.getByText(`Using ${school}`)).toBeVisible();
  await expect(page.getByText('not encrypted')).toBeVisible();

  const news = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await page.goto(`${APP}/friends`);
  expect(JSON.parse((await news).payload).type).toBe('ready');
  const code = await page.locator('[data-friend-code]').textContent();
  await button(page, 'Share link').tap();
  await expect.poll(() => phone.callsOf('Share.share')).toEqual([{ text: `${school}/friends/add/${code}` }]);

  // A worker uploads the deck.
  await page.goto(`${APP}/decks/new`);
  await chooseFile(page, 'pets.csv', 'Front,Back\ncat,con mèo\ndog,con chó');
  await keepDeck(page);
  await button(page, 'Share').tap();
  await button(page, 'Make a link').tap();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(new RegExp(`^${school}/deck-link/`));

  // The same server under another name would know the token, had it been sent.
  for (const [name, isKnown] of [
    ['other.lan', false],
    ['school.lan', true],
  ]) {
    await page.goto(`${APP}/settings`);
    await connect(page, `${name}:${port}`);
    await expect(page.getByText(`Using http://${name}`)).toBeVisible();
    await page.goto(`${APP}/friends`);
    expect((await page.locator('[data-friend-code]').textContent()) === code).toBe(isKnown);
  }
});

test('a download reaches the share sheet whole, and a full phone says so', async ({ page, phone }) => {
  const rows = Array.from({ length: 4000 }, (_, index) => `Card ${index},${randomBytes(200).toString('hex')}`);
  await page.goto(`${APP}/decks/new`);
  await chooseFile(page, 'long.csv', ['Front,Back', ...rows].join('\n'));
  await keepDeck(page);
  await button(page, 'Export').tap();
  await page.getByRole('radio', { name: /^CSV/ }).check();
  await button(page, 'Download').tap();
  await expect.poll(() => phone.callsOf('Share.share')).toEqual([{ files: ['file:///cache/shared/long.csv'] }]);
  const slices = [...(await phone.callsOf('Filesystem.writeFile')), ...(await phone.callsOf('Filesystem.appendFile'))];
  expect(slices).toHaveLength(2);
  const saved = Buffer.concat(slices.map(({ data }) => Buffer.from(data, 'base64'))).toString();
  expect(saved.match(/Card \d+,\w{400}/g)).toEqual(rows);

  await page.goto(`${APP}/backup`);
  await phone.refuse('Filesystem.writeFile', 'No space left on device');
  const [warning] = await Promise.all([
    page.waitForEvent('dialog'),
    button(page, 'Save a backup').dispatchEvent('click'),
  ]);
  expect(warning.message()).toMatch(/could not be saved\. Free some space/);
  await warning.dismiss();
});

test("on the web, Home loads none of Capacitor's code, and Settings has no server to choose", async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.text().catch(() => '')),
  );
  await page.goto('/');
  await link(page, 'Settings').tap();
  await expect(link(page, 'Credits')).toBeVisible();
  await expect(page.getByLabel('Server address')).toBeHidden();
  const code = (await Promise.all(scripts)).join();
  expect(['isNativePlatform', 'PluginHeaders'].map((word) => code.includes(word))).toEqual([true, false]);
});
