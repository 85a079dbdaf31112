import { freshName, PASSWORD } from '../../src/server/accounts/testing/members.ts';
import { button } from './decks.ts';
import { expect } from './test.ts';

export const status = (page) => page.getByRole('region', { name: 'Sync' });
/** It may span a sign-in, a reload and a check of a run. */
export const expectSynced = (page) =>
  expect(status(page)).toContainText(/Up to date\s*Last synced/, { timeout: 60_000 });

async function giveName(page, action, username) {
  await page.goto(`/account/${action.toLowerCase().replace(' ', '-')}`);
  await page.getByLabel('Username', { exact: true }).fill(username);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, action).click();
}

/** Signs up on this device, and gives another that has signed in. */
export async function secondDevice(page, browser) {
  const username = freshName();
  await giveName(page, 'Sign up', username);
  await button(page, 'I have kept it').click();
  await expectSynced(page);
  const other = await browser.newPage();
  await giveName(other, 'Sign in', username);
  await expectSynced(other);
  return other;
}
