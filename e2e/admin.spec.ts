import { becomeAdmin } from './support/admin.ts';
import { button, link } from './support/decks.ts';
import { oddyssey } from './players/oddyssey.ts';
import { expect, expectAccessible, LAPTOP, testOnOwnServer } from './support/test.ts';

const PAGES = ['figures', 'reports', 'accounts', 'events', 'content', 'questions', 'errors'];

// They make events, and count all that is played.
const test = testOnOwnServer;

const tab = (page, name) => page.getByRole('navigation', { name: 'Admin pages' }).getByRole('link', { name });
const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('region', { name });
const as = ({ token }, data) => ({ headers: { authorization: `Bearer ${token}` }, data });
const newGuest = async (page) => (await page.request.post('/api/guests')).json();

test('no admin page opens without the role, and the gate says how to get it', async ({ page }) => {
  for (const name of PAGES) {
    await page.goto(`/admin/${name}`);
    await expect(page.getByText('deckade admin add NAME')).toBeVisible();
    await expect(page.getByRole('navigation')).toHaveCount(0);
  }
  await expectAccessible(page);
});

test('an admin deals with a report, an account and an event', async ({ page, server }) => {
  await becomeAdmin(page, server.data);
  const [rude, victim] = [await newGuest(page), await newGuest(page)];
  const [alias, note] = ['<b>Bold</b>', '<img src=x onerror=alert(1)> {{alias}}'];
  await page.request.put('/api/account/alias', as(rude, { alias }));
  await page.request.put(`/api/player-reports/${rude.player.id}`, as(victim, { reason: 'bullying', note }));

  await page.goto('/settings');
  await link(page, 'Admin pages').tap();
  await tab(page, /Reports.*1 waiting/).tap();
  await expect(page.getByRole('heading', { name: alias })).toBeVisible();
  await expect(page.getByText(note)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Suspend').tap();
  await page.getByLabel('Reason that they will see').fill('Be kind.');
  await expectAccessible(page);
  await inDialog(page, 'Suspend').tap();
  await expect(page.getByText('No reports are waiting')).toBeVisible();
  await expect(tab(page, 'Reports')).toHaveText('Reports');

  const theirs = await page.context().browser().newPage({ baseURL: server.url, serviceWorkers: 'block' });
  await theirs.addInitScript(
    (stored) => (localStorage['deckade.session.1'] = stored),
    JSON.stringify({ version: 1, ...rude }),
  );
  await theirs.goto('/friends');
  await expect(theirs.getByText(/An admin has suspended you.*“Be kind.”/)).toBeVisible();
  await theirs.close();

  await tab(page, 'Accounts').tap();
  await page.getByRole('searchbox').fill('<b>');
  await expect(page.getByText('One player found')).toBeAttached();
  await expectAccessible(page);
  await page.getByRole('link', { name: alias }).tap();
  await button(page, 'Restore').tap();
  await inDialog(page, 'Restore').tap();
  await expect(button(page, 'Suspend')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete').tap();
  await page.getByLabel('To confirm').fill('Bold');
  await inDialog(page, 'Delete').tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('That is not their name. Nothing was deleted.');
  await page.getByLabel('To confirm').fill(alias);
  await inDialog(page, 'Delete').tap();
  await expect(page.getByRole('searchbox')).toBeVisible();
  expect((await page.request.get('/api/me', as(rude))).status()).toBe(401);

  await tab(page, 'Events').tap();
  await link(page, 'New event').tap();
  await expect(button(page, 'Make the event')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Make the event').tap();
  const made = page.getByRole('listitem').filter({ hasText: 'By an admin' });
  await made.getByRole('button', { name: 'End now' }).tap();
  await inDialog(page, 'End now').tap();
  await expect(made).toContainText('Ended');
  await expectAccessible(page);

  for (const name of ['Content', 'Questions']) {
    await tab(page, name).tap();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
    await expect(page.getByText('Loading')).toHaveCount(0);
    await expectAccessible(page);
  }
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('a visit, a run and an error reach the figures, and opting out removes the player', async ({ page, server }) => {
    const reports = [];
    page.on('request', (request) => request.url().includes('/api/figures/') && reports.push(request));
    await becomeAdmin(page, server.data);
    await page.clock.install();
    // On a slow line the code that counts arrives when the player has left Home.
    const counter = new Promise((resolve) => page.route('**/assets/collector-*.js', resolve, { times: 1 }));
    await page.goto('/');
    await oddyssey.start(page, 'keyboard');
    await (await counter).continue();
    await oddyssey.finish(page, 'keyboard');
    await page.evaluate(() =>
      dispatchEvent(new ErrorEvent('error', { error: new TypeError('Hanoi is not iterable') })),
    );
    expect(reports).toEqual([]);

    /** The server counts every five seconds. */
    const once = (path, check) =>
      expect(async () => {
        await page.goto(path);
        await check({ timeout: 2000 });
      }).toPass();
    const results = card(page, 'From Home to results').getByRole('row', { name: /Reached results/ });
    const completion = card(page, 'Completion');
    await once('/admin', (soon) => expect(completion).toContainText('Oddyssey', soon));
    await expect(results).toContainText('1 · 100%');
    await expect(page.getByRole('table', { name: 'Activity' }).getByRole('row')).toHaveCount(31);
    await page.getByRole('radio', { name: '7 days' }).check();
    await expect(page.getByRole('table', { name: 'Activity' }).getByRole('row')).toHaveCount(8);
    await expectAccessible(page);
    await card(page, 'Popular themes').getByRole('link').click();
    await expect(page.getByRole('table').getByRole('row').first()).toContainText('%');
    await expectAccessible(page);
    await once('/admin/errors', (soon) => expect(page.getByText('TypeError … is not iterable')).toBeVisible(soon));
    await expectAccessible(page);

    await page.goto('/settings');
    const told = page.waitForResponse('**/api/figures/choice');
    await page.getByRole('switch', { name: /Count me/ }).click();
    await told;
    await once('/admin', (soon) => expect(completion).toContainText('Nothing in this period', soon));
    await expect(results).toHaveCount(0);
  });
});
