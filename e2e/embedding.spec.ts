import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import { visitOnce } from './support/relay.ts';
import { startServer } from './support/server.ts';
import { expect, LAPTOP, resultScore, test } from './support/test.ts';

const HOST_PAGE = `<!doctype html><title>Host</title><iframe width="320" height="480"></iframe><script>
  window.heard = [];
  addEventListener('message', ({ origin, data }) => heard.push({ origin, ...data }));
  document.querySelector('iframe').src = new URLSearchParams(location.search).get('src');
</script>`;

/** Another site, on a loopback port of its own. */
async function startSite() {
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end(HOST_PAGE));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  return { port: site.address().port, stop: () => site.close().closeAllConnections() };
}

let opened, server, sites, thirdParty, sameSite, stranger;

test.use(LAPTOP);
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  sites = [await startSite(), await startSite()];
  // To a browser `localhost` and `127.0.0.1` are different sites, so the frame is a third party.
  thirdParty = `http://localhost:${sites[0].port}`;
  sameSite = `http://127.0.0.1:${sites[0].port}`;
  stranger = `http://localhost:${sites[1].port}`;
  server = await startServer({ EMBED_ORIGINS: `${thirdParty},${sameSite}` });
});
test.afterEach(() => opened?.close());
test.afterAll(async () => {
  for (const site of [...sites, server]) await site.stop();
});

async function frameAt(page, site, path) {
  await page.goto(`${site}/?src=${encodeURIComponent(server.url + path)}`);
  return page.frames()[1];
}

const heard = (page) => page.evaluate(() => window.heard);

async function playBriefly(frame) {
  await frame.getByRole('button', { name: 'Play', exact: true }).click();
  await frame.locator('[data-option="0"]').click();
  const size = await frame.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  expect(size).toEqual([320, 480]);
  await frame.getByRole('button', { name: 'Pause' }).click();
  await frame.getByRole('button', { name: 'End run' }).click();
  return resultScore(frame);
}

test('a framed game posts its score to an allowed origin, and has no way out', async ({ launchOptions }) => {
  // Other tests run without partitioned storage, which people's browsers have.
  const browser = await chromium.launch({
    ...launchOptions,
    args: launchOptions.args.map((flag) => flag.replace('ThirdPartyStoragePartitioning,', '')),
  });
  opened = browser;
  const page = await browser.newPage(LAPTOP);
  const frame = await frameAt(page, thirdParty, '/tower-defense?embed=1');
  const linksOut = frame.locator('a:not([href^="/tower-defense"]):visible');
  await expect(frame.getByRole('link', { name: /^World capitals/i })).toBeVisible();
  await expect(linksOut).toHaveCount(0);
  const score = await playBriefly(frame);

  const about = { origin: server.url, source: 'deckade', version: 1, game: 'tower-defense', isNew: true };
  await expect
    .poll(() => heard(page))
    .toMatchObject([
      { ...about, type: 'score', score, details: { asked: 1, endedEarly: true, division: ['level-1'] } },
      { ...about, type: 'complete' },
    ]);
  await expect(frame.getByText('Replay-checked')).toBeVisible();
  await expect(linksOut).toHaveCount(0);

  await frame.evaluate(() => location.reload());
  await expect.poll(async () => (await heard(page)).map(({ isNew }) => isNew)).toEqual([true, true, false, false]);
  for (const path of ['/account', '/admin?embed=1']) {
    await frame.evaluate((to) => history.pushState(null, '', to), path);
    await expect.poll(() => frame.url()).toBe(`${server.url}/tower-defense?embed=1`);
    await expect(frame.getByRole('heading', { name: 'Tower Defense' })).toBeVisible();
  }
});

test('a framed game plays and posts with all storage blocked', async ({ page }) => {
  await page.addInitScript(() => {
    function deny() {
      throw new DOMException('', 'SecurityError');
    }
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'BroadcastChannel'])
      Object.defineProperty(window, name, { get: deny });
  });
  const frame = await frameAt(page, thirdParty, '/tower-defense?embed=1');
  const score = await playBriefly(frame);
  await expect.poll(() => heard(page)).toMatchObject([{ type: 'score', score }, { type: 'complete' }]);

  // The run is gone after a reload, and that must be no dead end.
  await frame.evaluate(() => location.reload());
  await expect(frame.getByText('This run is not on this device')).toBeVisible();
  await frame.getByRole('link', { name: 'Back', exact: true }).click();
  await expect(frame.getByRole('heading', { name: 'Tower Defense' })).toBeVisible();
});

test.describe('refused frames', () => {
  // These open contexts of their own: the usual one fails a test in which the content policy is enforced.
  test('a page of another origin gets no game, and no message even where a proxy drops the headers', async ({
    browser,
  }) => {
    opened = await browser.newContext({ ...LAPTOP, serviceWorkers: 'block' });
    const page = await opened.newPage();
    expect((await frameAt(page, stranger, '/tower-defense?embed=1')).url()).toBe('chrome-error://chromewebdata/');

    await page.route(
      ({ origin, pathname }) => origin === server.url && ['/tower-defense', '/account'].includes(pathname),
      async (route) => route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).text() }),
    );
    const listed = page.waitForResponse('**/api/server');
    const frame = await frameAt(page, stranger, '/tower-defense?embed=1');
    expect((await (await listed).json()).embedOrigins).toEqual([thirdParty, sameSite]);
    await playBriefly(frame);
    await frame.evaluate((to) => parent.postMessage({ type: 'last' }, to), stranger);
    await expect.poll(() => heard(page)).toEqual([{ origin: server.url, type: 'last' }]);

    const account = await frameAt(page, stranger, '/account');
    await account.waitForLoadState('networkidle');
    await expect(account.locator('#root')).toBeEmpty();
  });

  test("with the app in the service worker's cache, a game can still be framed and the account cannot", async ({
    browser,
  }) => {
    opened = await browser.newContext({ ...LAPTOP, serviceWorkers: 'allow' });
    const page = await opened.newPage();
    await visitOnce(page, server.url);
    const frame = await frameAt(page, sameSite, '/tower-defense?embed=1');
    await expect(frame.getByRole('heading', { name: 'Tower Defense' })).toBeVisible();
    for (const path of ['/account', '/account?embed=1', '/tower-defense'])
      expect((await frameAt(page, sameSite, path)).url()).toBe('chrome-error://chromewebdata/');
  });
});
