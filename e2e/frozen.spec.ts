import { RELEASES } from '../src/frozen/testing/releases.ts';
import { thisOrThat, topCard } from './players/this-or-that.ts';
import { button, cell, link, stored } from './support/decks.ts';
import { expect, test } from './support/test.ts';

async function expectWork(page) {
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.goto('/decks');
  await page.getByRole('link', { name: /Thủ đô 首都.*12 cards/ }).tap();
  await expect(page.getByRole('img', { name: 'A dot' })).toHaveJSProperty('naturalWidth', 40);
  await link(page, 'Study').tap();
  await expect(page.getByLabel('Reviews a day')).toHaveValue('50');
  // Of twelve cards, the imported history holds one.
  await expect(page.locator('[data-pile=new]')).toHaveText('11');
  await page.goto('/history');
  await expect(page.getByRole('link', { name: /Score/ })).toHaveCount(1);

  await page.goto('/');
  await page.getByRole('link', { name: /Continue your run/ }).tap();
  await button(page, 'Resume').tap();
  await expect(topCard(page)).toHaveAttribute('data-card', '2');
  await thisOrThat.finish(page, 'keyboard');
  await expect
    .poll(async () => (await stored(page, 'runs')).map(({ outcome }) => outcome?.endedEarly).toSorted())
    .toEqual([false, true]);
}

for (const release of RELEASES) {
  test.describe(`the browser storage of ${release.version}`, () => {
    const old = release.json('browser.json');
    test.use({
      storageState: ({ baseURL }, provide) => provide({ cookies: [], origins: [{ origin: baseURL, ...old }] }),
    });

    test('opens whole, sends what waited, and resumes its run', async ({ page, context }) => {
      const sent = [];
      // Its server is gone, and another would sign it out.
      await context.route('**/api/**', (route) => {
        sent.push(`${new URL(route.request().url()).pathname} ${route.request().headers().authorization}`);
        return route.abort();
      });
      await page.clock.install();
      await page.goto('/friends');
      const { token } = JSON.parse(old.localStorage.find(({ name }) => name === 'deckade.session.1').value);
      await expect.poll(() => sent).toContain(`/api/friends/requests Bearer ${token}`);
      await page.goto('/settings');
      await expect(page.getByLabel('Your name')).toHaveValue('Mai');
      await expect(page.getByRole('switch', { name: /^Count me/ })).not.toBeChecked();
      await page.goto('/join');
      await expect(page.getByText('Thủ đô 首都')).toBeVisible();
      await page.goto(`/decks/${(await stored(page, 'decks'))[0].id}/edit`);
      await expect(cell(page, 'Answer 2')).toHaveValue('typed as the tab closed');
      await expectWork(page);
    });
  });

  test(`the device backup of ${release.version} restores whole, and its run resumes`, async ({ page }) => {
    await page.clock.install();
    await page.goto('/backup');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Restore from a file').tap();
    await (await chooser).setFiles(release.path('device.backup'));
    await expect(page.getByRole('definition')).toHaveText(['1', '2', '3']);
    await expectWork(page);
  });
}
