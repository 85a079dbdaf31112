import { PLAYERS } from './players/registry.ts';
import { oddyssey } from './players/oddyssey.ts';
import { startRelay, visitOnce } from './support/relay.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

for (const [theme, language, lang, title] of [
  ['Dark', 'English', 'en', 'Settings'],
  ['Light', 'Tiếng Việt', 'vi', 'Cài đặt'],
  ['High contrast', '日本語', 'ja', '設定'],
]) {
  test(`${theme} and ${language} are remembered, and axe finds nothing in them`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('/settings');
    await page.getByRole('radio', { name: theme }).tap();
    await page.getByRole('radio', { name: language }).tap();
    await expect(heading(page)).toHaveText(title);
    await expectAccessible(page);
    // The games' own tests check their screens in the first theme.
    const games = lang === 'en' ? [] : PLAYERS.map(({ id }) => id);
    for (const place of ['', 'history', 'boards', 'credits', 'no/such/screen', ...games]) {
      await page.goto(`/${place}`);
      await expect(heading(page)).toBeVisible();
      await page.waitForLoadState('networkidle');
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await expectAccessible(page);
    }
  });
}

test('the app is installable: standalone, portrait, with icons from 72 to 512', async ({ page, request }) => {
  await page.goto('/history');
  const manifest = await (await request.get(await page.locator('link[rel=manifest]').getAttribute('href'))).json();
  expect(manifest).toMatchObject({ name: 'Deckade', display: 'standalone', orientation: 'portrait', start_url: '.' });
  const widths = [];
  for (const { src, sizes } of manifest.icons) {
    const width = (await (await request.get(src)).body()).readUInt32BE(16);
    expect(sizes).toBe(`${width}x${width}`);
    widths.push(width);
  }
  expect(widths).toEqual(expect.arrayContaining([72, 96, 128, 144, 152, 192, 384, 512]));
});

test.describe('a new version', () => {
  test.use({ serviceWorkers: 'allow' });

  test('waits while a run is open, and is applied after it', async ({ page }) => {
    const relay = await startRelay();
    await page.clock.install();
    await visitOnce(page, relay.url);
    await oddyssey.start(page, 'touch');
    await page.evaluate(() => (window.isSamePage = true));
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

    relay.releaseNewVersion();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(isWaiting).toBe(true);
    for (let question = 0; question < 4; question++) await oddyssey.answer(page, 'touch');
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);

    await page.getByRole('button', { name: 'Pause' }).tap();
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Save and leave' }).tap()]);
    expect(await isWaiting()).toBe(false);
    await page.getByRole('link', { name: /^Continue your run/ }).tap();
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expect(page.getByText('Question 5')).toBeVisible();
    relay.cut();
  });
});
