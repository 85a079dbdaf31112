import { oddyssey } from './players/oddyssey.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const runLinks = (page) => page.locator('a[href^="/oddyssey/run/"]');

async function endRun(page) {
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'End run' }).tap();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
}

async function playBriefly(page) {
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  await oddyssey.answer(page, 'touch');
  await endRun(page);
}

test.beforeEach(({ context }) => context.clock.install());

for (const [cause, method, name, message] of [
  ['blocked', 'IDBFactory.open', 'SecurityError', 'This browser is blocking storage'],
  ['full', 'IDBObjectStore.put', 'QuotaExceededError', 'Storage is full'],
]) {
  test(`with storage ${cause}, play goes on and a message says what is not saved`, async ({ page }) => {
    const [owner, member] = method.split('.');
    await page.addInitScript(`${owner}.prototype.${member} = () => { throw new DOMException('', '${name}'); };`);
    await playBriefly(page);
    await expect(page.getByRole('alert').filter({ hasText: message })).toContainText('your runs are not being saved');
    await expectAccessible(page);
  });
}

test('a run that ends just as its page closes keeps its result', async ({ page }) => {
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  // No write gets past its first read from now on.
  await page.evaluate(() => (IDBRequest.prototype.addEventListener = () => {}));
  await oddyssey.answer(page, 'touch');
  await endRun(page);
  await page.evaluate(() => localStorage.setItem('deckade.last-moves.1.1.damaged', '{"actions":[]}'));
  await page.goto('/boards');
  await expect(page.getByText('of 1 right')).toBeVisible();
  await expect(runLinks(page)).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('last-moves');
});

test('a damaged run is reported, and the others still show', async ({ page }) => {
  await playBriefly(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('deckade-player-1').addEventListener('success', ({ target }) => {
          const transaction = target.result.transaction('runs', 'readwrite');
          transaction.objectStore('runs').put({ id: 'damaged', outcome: 7 });
          transaction.addEventListener('complete', resolve);
        });
      }),
  );
  await page.goto('/history');
  await expect(page.getByText('Some of your saved runs are damaged')).toBeVisible();
  await expect(runLinks(page)).toHaveCount(1);
});

test('two tabs that play on from one run each keep their result', async ({ page, context }) => {
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  await oddyssey.answer(page, 'touch');
  await page.getByRole('button', { name: 'Pause' }).tap();

  const other = await context.newPage();
  await other.goto(page.url());
  for (const [tab, answers] of [
    [other, 2],
    [page, 1],
  ]) {
    await tab.getByRole('button', { name: 'Resume' }).tap();
    for (let answer = 0; answer < answers; answer++) await oddyssey.answer(tab, 'touch');
    await endRun(tab);
  }
  await other.goto('/boards');
  await expect(other.getByText('of 3 right')).toBeVisible();
  await expect(other.getByText('of 2 right')).toBeVisible();
});

test("players on one device do not see each other's runs", async ({ page }) => {
  await playBriefly(page);
  await page.goto('/settings');
  await page.getByLabel('Your name').fill('<b>Phúc</b>');
  await Promise.all([page.waitForURL('/'), page.getByRole('button', { name: 'Add a player' }).tap()]);
  await page.goto('/history');
  await expect(page.getByText('No runs yet')).toBeVisible();
  await page.goto('/settings');
  await Promise.all([page.waitForURL('/'), page.getByRole('button', { name: 'Switch to <b>Phúc</b>' }).tap()]);
  await page.goto('/history');
  await expect(runLinks(page)).toHaveCount(1);
});
