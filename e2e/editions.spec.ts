import { becomeAdmin } from './support/admin.ts';
import { deckade } from './support/command.ts';
import { expect, expectAccessible, testOnOwnServer } from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)> {{name}}';

// An edit would reach every other test.
const test = testOnOwnServer.extend({
  admin: async ({ browser, server }, provide) => {
    const context = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' });
    const page = await context.newPage();
    const { token } = await becomeAdmin(page, server.data);
    await provide({ page, headers: { authorization: `Bearer ${token}` } });
    await context.close();
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const prompt = (page) => page.getByRole('heading', { level: 2 });

/** A run opens with an easy question. The built-in themes list their six first. */
async function retireEasy({ page, headers }, subject, count) {
  const address = '/api/admin/content/oddyssey/question';
  const { questions } = await (await page.request.get(`${address}s`, { headers, params: { subject } })).json();
  for (const { item } of questions.slice(0, count)) {
    const data = { subject, item, basedOn: '0', change: { type: 'retire' } };
    await expect(await page.request.put(address, { headers, data })).toBeOK();
  }
}

/** Opens a theme, and waits until the device has taken the server's edition. */
async function openTheme(page, theme) {
  const { files } = await (await page.request.get('/api/edition')).json();
  await page.goto(`/oddyssey/${theme}`);
  await expect.poll(() => page.evaluate(() => localStorage['deckade.edition.1'])).toBe(JSON.stringify(files));
}

test.describe('with the offline cache', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a question reported offline is corrected and dealt corrected, and the older run still replays', async ({
    page,
    context,
    admin,
  }) => {
    await retireEasy(admin, 'space-explorers', 5);
    await openTheme(page, 'space-explorers');
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await button(page, 'Start').tap();
    await expect(page.getByText('Question 1')).toBeVisible();
    const asked = await prompt(page).textContent();
    await button(page, 'Pause').tap();
    await button(page, 'End run').tap();
    await button(page, 'Report this question').tap();
    const olderRun = page.url();
    await page.getByRole('radio', { name: /unclear/ }).tap();
    await page.getByLabel(/Note for the admin/).fill(MARKUP);
    await expectAccessible(page);
    await button(page, 'Send report').tap();
    await expect(page.getByRole('button', { name: /once you are online/ })).toBeFocused();
    const sent = page.waitForResponse(/question-reports/);
    await context.setOffline(false);
    await sent;

    await admin.page.goto('/admin/questions');
    await expect(admin.page.getByRole('heading', { name: asked })).toBeVisible();
    await expect(admin.page.getByText(MARKUP)).toBeVisible();
    await button(admin.page, 'Correct').tap();
    const wording = admin.page.getByRole('textbox', { name: 'Question' }).first();
    await wording.fill('x'.repeat(91));
    await button(admin.page, 'Save').tap();
    await expect(admin.page.getByText('English › Question: Use at most 90 characters.')).toBeVisible();
    await expect(wording).toBeFocused();
    await expectAccessible(admin.page);
    await wording.fill('Which one is corrected?');
    await button(admin.page, 'Save').tap();
    await expect(admin.page.getByText(/No reports wait/)).toBeVisible();

    await openTheme(page, 'space-explorers');
    await context.setOffline(true);
    await page.reload();
    await button(page, 'Start').tap();
    await expect(prompt(page)).toHaveText('Which one is corrected?');

    await page.goto(olderRun);
    await expect(page.getByRole('heading', { name: `1. ${asked}` })).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download this run').tap()]);
    expect(await deckade(['replay', await download.path()])).toMatchObject({ status: 0, stderr: '' });
  });
});

test('a submitted question is filled out, accepted and dealt, as text', async ({ page, admin }) => {
  await retireEasy(admin, 'world-football', 6);
  await page.goto('/oddyssey');
  await page.getByRole('link', { name: 'Submit a question' }).tap();
  await page.getByRole('radio', { name: 'Easy' }).tap();
  await page.getByLabel('Question', { exact: true }).fill(MARKUP);
  for (const [index, club] of ['Ajax', 'PSV', 'Feyenoord', 'Twente', 'Utrecht'].entries())
    await page.getByLabel(`Option ${index + 1}`).fill(club);
  await page.getByLabel('The odd one out').fill('Genk');
  await page.getByLabel('Why it does not belong').fill('Genk is in Belgium.');
  await expectAccessible(page);
  await button(page, 'Send the question').tap();
  await expect(button(page, 'Write another')).toBeVisible();

  await admin.page.goto('/admin/questions/submitted');
  await expect(admin.page.getByRole('heading', { name: MARKUP })).toBeVisible();
  await button(admin.page, 'Edit and accept').tap();
  for (const [index, club] of ['Gent', 'Brugge'].entries()) {
    const oddOne = admin.page.getByRole('group', { name: `Odd one ${index + 2}` }).first();
    await oddOne.getByLabel('Option').fill(club);
    await oddOne.getByLabel('Why').fill('It is in Belgium.');
  }
  await button(admin.page, 'Add to the theme').tap();
  await expect(admin.page.getByText(/No questions wait/)).toBeVisible();
  await admin.page.goto('/admin/content/oddyssey');
  await admin.page.getByRole('searchbox').fill('feyenoord genk');
  await expect(admin.page.getByRole('link', { name: MARKUP })).toContainText('Added');
  await expectAccessible(admin.page);

  await openTheme(page, 'world-football');
  await button(page, 'Start').tap();
  await expect(prompt(page)).toHaveText(MARKUP);
});
