import { ankiPackage } from '../src/decks/formats/testing/anki.ts';
import { thisOrThat } from './players/this-or-that.ts';
import { button, cell, chooseFile, keepDeck, link, pasteCards, stored, storedCards } from './support/decks.ts';
import { expectSynced, secondDevice, status } from './support/devices.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const PICTURE = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="40"/></svg>');
const API = '**/api/**';

const expectPicture = (page) => expect(page.locator('img[src^="blob:"]')).toHaveJSProperty('naturalWidth', 40);
const sides = async (page) => (await storedCards(page)).map(({ prompt, answer }) => `${prompt}=${answer}`).join(' ');

async function addDeckWithPicture(page) {
  await page.goto('/decks/new');
  const notes = [{ fields: ['uno', 'one'] }, { fields: ['<img src="dot.svg">', 'dot'] }];
  await chooseFile(page, 'Shapes.apkg', ankiPackage({ notes, media: { 'dot.svg': PICTURE } }));
  await keepDeck(page);
  return page.url();
}

async function playShortRun(page) {
  await page.goto('/');
  await thisOrThat.start(page, 'touch');
  await thisOrThat.answer(page, 'keyboard');
  await button(page, 'Pause').tap();
  await page.getByText('End run').tap();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
}

test('a guest plays, studies and adds a deck without the server, signs up, and finds it all on a second device', async ({
  page,
  context,
  browser,
}) => {
  await page.clock.install();
  await context.route(API, (route) => route.abort());
  const deckPage = await addDeckWithPicture(page);
  await link(page, 'Study').tap();
  await page.getByLabel('Reviews a day').fill('50');
  await link(page, 'Study 2 cards').tap();
  await button(page, 'Show answer').tap();
  await page.keyboard.press('4');
  await expect(page.getByText('1 left')).toBeVisible();
  await playShortRun(page);
  await expect(page.getByText('Played on this device, and not checked.')).toBeVisible();
  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Light' }).tap();
  await expect.poll(() => stored(page, 'settings')).toContainEqual(expect.objectContaining({ value: 'light' }));
  await context.unrouteAll();

  const other = await secondDevice(page, browser);
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'light');
  await expectAccessible(other);
  for (const store of ['runs', 'logs', 'snapshots', 'deckItems', 'media', 'reviews', 'studyOptions', 'settings']) {
    const records = await stored(page, store);
    expect(records, store).not.toEqual([]);
    expect(await stored(other, store), store).toEqual(records);
  }
  await other.goto(deckPage);
  await expectPicture(other);
  await other.goto('/history');
  await other.getByRole('link', { name: /Replay-checked/ }).tap();
  await expect(other.getByText('The server got the same score.')).toBeVisible();
});

test('edits on two devices merge, a conflict keeps both and says so, and a deletion follows', async ({
  page,
  context,
  browser,
}) => {
  await pasteCards(page, 'uno\tone\ndos\ttwo\ntres\tthree');
  await keepDeck(page);
  const deckPage = page.url();
  const other = await secondDevice(page, browser);
  // So that the other device's version reaches the server first.
  await context.route('**/api/documents', (route) => route.abort());
  for (const device of [page, other]) await device.goto(`${deckPage}/edit`);
  await cell(page, 'Prompt 1').fill('un');
  await cell(page, 'Answer 2').fill('deux');
  await cell(other, 'Answer 1').fill('1');
  await cell(other, 'Answer 2').fill('zwei');
  await link(other, 'Done').tap();
  await expect.poll(async () => JSON.stringify(await stored(other, 'ledger'))).toContain('zwei');
  await context.unrouteAll();

  // The other version arrives, and waits while the editor is open.
  await expect.poll(async () => (await stored(page, 'ledger')).some((record) => record.body)).toBe(true);
  await expect(cell(page, 'Answer 1')).toHaveValue('one');
  await cell(page, 'Answer 3').fill('trois');
  await link(page, 'Done').tap();
  for (const device of [page, other]) {
    await expect(device.getByRole('alert')).toContainText(
      /Two devices changed the same thing.*dos · deux\s*dos · zwei/,
    );
    expect(await sides(device)).toBe('un=1 dos=deux dos=zwei tres=trois');
  }
  await expectAccessible(page);
  await button(page, 'Got it').tap();
  await expect(page.getByRole('alert')).toBeHidden();

  await button(other, 'Delete').tap();
  await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).tap();
  await expect(link(page, 'Edit')).toBeHidden();
  expect(await stored(page, 'decks')).toEqual([]);
});

test('a 503 keeps the queue across a reload, and the run is delivered once', async ({ page, context }) => {
  await page.clock.install();
  let retryAfter = '600';
  const answers = [];
  await context.route('**/api/runs', async (route) => {
    answers.push(retryAfter ? 503 : 200);
    if (!retryAfter) return route.continue();
    await route.fulfill({ status: 503, headers: { 'retry-after': retryAfter }, json: { code: 'storage_unavailable' } });
  });
  await playShortRun(page);
  await expect.poll(() => answers).toEqual([503]);
  await page.goto('/account');
  await expect(status(page)).toContainText(/Sync has to wait.*1 run.*cannot store anything just now/);

  retryAfter = '';
  await page.clock.fastForward('09:00');
  await button(page, 'Sync now').tap();
  await expectAccessible(page);
  expect(answers).toEqual([503, 503]);
  await page.clock.fastForward('01:01');
  await expectSynced(page);
  await page.reload();
  await expectSynced(page);
  expect(answers).toEqual([503, 503, 200]);
});

test('a link gives a stranger a copy with its picture, follows an update, and can be ended', async ({
  page,
  browser,
}) => {
  const deckPage = await addDeckWithPicture(page);
  await button(page, 'Share').tap();
  await button(page, 'Make a link').tap();
  const address = await cell(page, 'Link to the deck').inputValue();
  await expectAccessible(page);

  const stranger = await browser.newPage();
  await stranger.goto(address);
  await expectPicture(stranger);
  await expectAccessible(stranger);
  expect(await stored(stranger, 'media')).toEqual([]);
  await keepDeck(stranger, 'Add to my decks');
  const copy = stranger.url();
  expect(copy).not.toBe(deckPage);
  expect(await storedCards(stranger)).toEqual(await storedCards(page));
  await stranger.goto(address);
  await expect(link(stranger, 'Open my copy')).toBeVisible();
  expect(await stranger.evaluate(() => Object.keys(localStorage).join())).not.toContain('session');

  await page.goto(`${deckPage}/edit`);
  await cell(page, 'Answer 1').fill('eins');
  await link(page, 'Done').tap();
  await expect(page.getByText('eins')).toBeVisible();
  await button(page, 'Share').tap();
  await button(page, 'Share the latest version').tap();
  await expect(page.getByText('The same link now shows the latest version.')).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText('eins')).toBeVisible();

  await button(page, 'Stop sharing').tap();
  await expect(page.getByText('The link no longer works.')).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText('This link does not work.')).toBeVisible();
  await stranger.goto(copy);
  await expectPicture(stranger);
});
