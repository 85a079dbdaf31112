import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { freshName, PASSWORD } from '../src/server/accounts/testing/members.ts';
import { startProvider } from '../src/server/accounts/testing/openid-provider.ts';
import { oddyssey } from './players/oddyssey.ts';
import { deckade } from './support/command.ts';
import { button, keepDeck, link, pasteCards } from './support/decks.ts';
import { startServer } from './support/server.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const runLinks = (page) => page.locator('a[href*="/run/"]');
const signedInAs = (page, username) => expect(page.getByText(`Member · ${username}`)).toBeVisible();
const databases = (page) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

async function submit(page, action, fields = {}) {
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, action).click();
}

async function keepCode(page) {
  const code = await page.locator('code').textContent();
  await button(page, 'I have kept it').click();
  return code;
}

async function signUp(page, origin = '') {
  const username = freshName();
  await page.goto(`${origin}/account/sign-up`);
  await submit(page, 'Sign up', { Username: username, Password: PASSWORD });
  return { username, code: await keepCode(page) };
}

async function signIn(page, username, password = PASSWORD) {
  await page.goto('/account/sign-in');
  await submit(page, 'Sign in', { Username: username, Password: password });
}

async function signOut(page) {
  await link(page, 'Sign out').first().click();
  await button(page, 'Sign out').click();
}

async function addDeck(page) {
  await pasteCards(page, 'Peru\tLima\nChad\tN’Djamena');
  await keepDeck(page);
  return new URL(page.url()).pathname;
}

async function expectDeck(page, path, isThere = true) {
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(link(page, 'Edit')).toHaveCount(isThere ? 1 : 0);
}

const blockServer = (page) => page.route('**/api/**', (route) => route.abort());

test('a guest plays offline, signs up, and finds the run on a second device', async ({ page, browser }) => {
  await page.clock.install();
  await blockServer(page);
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  await oddyssey.finish(page, 'touch');
  await page.unrouteAll();
  await page.getByRole('link', { name: /^Sign up/ }).click();
  await expect(button(page, 'Continue with Google')).toHaveAccessibleDescription(/not set up/);
  const username = freshName();
  await submit(page, 'Sign up', { Username: username, Password: 'short' });
  await expect(page.getByRole('alert')).toHaveText('A password needs at least 8 characters.');
  await expectAccessible(page);
  await submit(page, 'Sign up', { Password: PASSWORD });
  await expect(heading(page, 'Your recovery code')).toBeFocused();
  await expectAccessible(page);
  await keepCode(page);
  await link(page, 'Change alias').click();
  await submit(page, 'Save', { Alias: '<b>Phúc</b>' });
  await expect(heading(page, '<b>Phúc</b>')).toBeVisible();

  const second = await browser.newPage({ baseURL: process.env.E2E_URL });
  await signIn(second, username.toUpperCase());
  await expect(heading(second, '<b>Phúc</b>')).toBeVisible();
  await expect(runLinks(second)).toHaveCount(1);
  await expectAccessible(second);
  await second.close();
});

test('a player downloads their data, and deletes their account', async ({ page }) => {
  await addDeck(page);
  const { username } = await signUp(page);
  await link(page, 'Delete account').click();
  await link(page, 'Download my data').click();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const files = unzipSync(readFileSync(await saved.path()));
  expect(JSON.parse(strFromU8(files['tables/logins.json']))).toMatchObject([{ username }]);
  expect(
    Object.values(files)
      .map((file) => strFromU8(file))
      .join(''),
  ).toContain('N’Djamena');

  await page.goBack();
  await page.getByRole('checkbox').check();
  await submit(page, 'Delete for good', { Password: 'not the one' });
  await expect(page.getByRole('alert')).toHaveText('That is not your password.');
  await expectAccessible(page);
  await submit(page, 'Delete for good', { Password: PASSWORD });
  await expect(page.getByRole('main')).toContainText('Everything was deleted.');
  await expect.poll(() => databases(page)).not.toContain('deckade-player-1');
  expect(await page.evaluate(() => localStorage.getItem('deckade.session.1'))).toBeNull();
  await link(page, 'Sign in').click();
  await submit(page, 'Sign in', { Username: username, Password: PASSWORD });
  await expect(page.getByRole('alert')).toHaveText('The username or the password is wrong.');
});

test('a recovery code resets the password, and the first device is asked to sign in again', async ({
  page,
  browser,
}) => {
  const { username, code } = await signUp(page);
  const second = await browser.newPage({ baseURL: process.env.E2E_URL });
  await second.goto('/account/sign-in');
  await link(second, 'I forgot my password').click();
  await submit(second, 'Reset password', { Username: username, 'Recovery code': code, 'New password': 'green tram' });
  expect(await keepCode(second)).not.toBe(code);
  await signedInAs(second, username);
  await expect(page.getByText('This device was signed out.')).toBeVisible();
  await signIn(page, username, 'green tram');
  await signedInAs(page, username);
  await second.close();
});

test("on a shared device nobody sees another's work, and none is lost", async ({ page, context }) => {
  const { username } = await signUp(page);
  await blockServer(page);
  const unsent = await addDeck(page);
  const otherTab = await context.newPage();
  await blockServer(otherTab);
  await otherTab.goto('/account');
  await page.goto('/account');
  await signOut(page);
  await button(page, 'Sign out and keep it hidden').click();
  await expect(page.getByRole('main')).toContainText('You are signed out.');
  await otherTab.waitForURL('/');
  await otherTab.close();
  await page.unrouteAll();
  await expectDeck(page, unsent, false);

  const guests = await addDeck(page);
  await signIn(page, username);
  await expect(heading(page, 'Is this yours?')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'No, keep it apart').click();
  await signedInAs(page, username);
  await expectDeck(page, unsent);
  await expectDeck(page, guests, false);
  await page.goto('/account');
  await signOut(page);
  await expect(page.getByRole('main')).toContainText('You are signed out.');
  await expect.poll(() => databases(page)).not.toContain('deckade-player-1');

  await signIn(page, username);
  await button(page, 'Yes, bring it along').click();
  await signedInAs(page, username);
  await page.goto('/decks');
  for (const path of [unsent, guests]) await expect(page.locator(`a[href="${path}"]`)).toBeVisible();
});

test("a guest's work joins an account that is already on the device", async ({ page }) => {
  const { username } = await signUp(page);
  await link(page, 'Settings').click();
  await Promise.all([page.waitForURL('/'), button(page, 'Add a player').click()]);
  const guests = await addDeck(page);
  await signIn(page, username);
  await button(page, 'Yes, bring it along').click();
  await signedInAs(page, username);
  await expect.poll(() => databases(page)).toEqual(['deckade-player-1']);
  await expectDeck(page, guests);
});

test('an admin made on the command line chooses a password with the printed code', async ({ page }) => {
  const username = freshName();
  const admin = (command, name) => deckade(['admin', command, name, '--data', process.env.E2E_DATA]);
  const [made, unknown] = await Promise.all([admin('add', username), admin('reset', 'nobody')]);
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringContaining('No account has the username nobody') });
  await page.goto('/account/recover');
  const [, code] = /Recovery code: (\S+)/.exec(made.stdout);
  await submit(page, 'Reset password', { Username: username, 'Recovery code': code, 'New password': PASSWORD });
  await keepCode(page);
  await expect(page.getByText(`Admin · ${username}`)).toBeVisible();
});

test('Google is linked to an account, and then signs in to it', async ({ page }) => {
  const provider = await startProvider();
  const server = await startServer(provider.settings);
  try {
    const { username } = await signUp(page, server.url);
    await link(page, 'Link Google').click();
    await submit(page, 'Continue with Google', { Password: PASSWORD });
    await submit(page, 'Continue', { Who: 'mai' });
    await expect(link(page, 'Unlink Google')).toBeVisible();
    await signOut(page);
    await link(page, 'Sign in').click();
    await button(page, 'Continue with Google').click();
    await submit(page, 'Continue', { Who: 'mai' });
    await signedInAs(page, username);

    await page.goto(`${server.url}/account/google?code=from-someone-else&state=1`);
    await expect(page.getByText('was not completed')).toBeVisible();
    await expect(page).toHaveURL(`${server.url}/account/google`);
  } finally {
    provider.stop();
    await server.stop();
  }
});

test('the profile holds the main settings, and they are those of the settings page', async ({ page }) => {
  await page.goto('/account');
  await page.getByText('Light', { exact: true }).click();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expectAccessible(page);
  await page.goto('/settings');
  await expect(page.getByRole('radio', { name: 'Light' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});
