import { readFileSync } from 'node:fs';
import { oddyssey } from './players/oddyssey.ts';
import { PLAYERS } from './players/registry.ts';
import { whenabouts } from './players/whenabouts.ts';
import { button, keepDeck, link, pasteCards, stored } from './support/decks.ts';
import { expect, expectAccessible, expectNoScrolling, LAPTOP, resultScore, test } from './support/test.ts';

test.use(LAPTOP);

const heading = (page, name) => page.getByRole('heading', { name });
const address = (page) => page.getByLabel('Address of the link');
const pathOf = async (page) => new URL(await address(page).inputValue()).pathname;

async function newGuest(browser, baseURL) {
  const page = await (await browser.newContext({ ...LAPTOP, baseURL, serviceWorkers: 'block' })).newPage();
  await page.clock.install();
  return page;
}

async function endRun(page) {
  await page.keyboard.press('p');
  await button(page, 'End run').click();
  await expect(heading(page, 'Results')).toBeVisible();
}

/** The texts of Oddyssey's next questions, each answered with its first option. */
async function askedIn(page, count) {
  const asked = [];
  while (asked.length < count) {
    await expect(page.getByText(`Question ${asked.length + 1}`)).toBeVisible();
    asked.push(await page.locator('[data-option]').allTextContents());
    await page.clock.fastForward(250);
    await page.keyboard.press('1');
  }
  return asked;
}

async function savedCard(page) {
  await expect(page.getByRole('dialog').getByRole('img')).toHaveAttribute('aria-busy', 'false');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').click()]);
  return readFileSync(await download.path());
}

test('a link opens the same deal for a new guest, who sees how they did, until it is ended', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.clock.install();
  await page.goto('/');
  await oddyssey.start(page, 'keyboard');
  await askedIn(page, 2);
  await endRun(page);
  // The second run's deal depends on what the first one asked.
  await button(page, 'Play again').click();
  const asked = await askedIn(page, 4);
  await endRun(page);
  const score = await resultScore(page);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type }], text }) => void (window.shared = { type, text });
  });
  await button(page, 'Share card').click();
  const path = await pathOf(page);
  const card = await savedCard(page);
  expect([card.toString('latin1', 1, 4), card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual(['PNG', 1080, 1350]);
  await button(page, 'Share').click();
  expect(await page.evaluate(() => window.shared)).toEqual({ type: 'image/png', text: expect.stringContaining(path) });
  await expectAccessible(page);

  const guest = await newGuest(browser, baseURL);
  await guest.goto(path);
  await expect(heading(guest, /challenges you!/)).toBeVisible();
  await expectAccessible(guest);
  await guest.getByRole('button', { name: /^Play/ }).click();
  expect(await askedIn(guest, 4)).toEqual(asked);
  await endRun(guest);
  await expect(guest.getByText('Replay-checked')).toBeVisible();
  await guest.getByRole('link', { name: `Your ${await resultScore(guest)} against their ${score}` }).click();
  await expect(heading(guest, /You win!|wins|A draw!/)).toBeVisible();
  await expect(guest.getByRole('button', { name: /^Play/ })).toHaveCount(0);

  await page.goto('/history');
  await link(page, 'Your challenge links').click();
  const end = page.getByRole('button', { name: /^End the link to/ });
  await expect(end).toBeVisible();
  await expectAccessible(page);
  await end.click();
  await expect(page.getByText('No links yet')).toBeVisible();
  await guest.reload();
  await expect(guest.getByText('This link has ended')).toBeVisible();
  await guest.context().close();
});

test('a card on a private deck is saved offline, and gets a link only after a warning', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await page.clock.install();
  await pasteCards(page, Array.from({ length: 16 }, (_, index) => `word ${index}\tmeaning ${index}`).join('\n'));
  await keepDeck(page);
  await page.goto(`/oddyssey/deck/${page.url().split('/').at(-1)}`);
  await button(page, 'Start').click();
  const asked = await askedIn(page, 2);
  await endRun(page);

  await expect(button(page, 'Share card')).toBeVisible();
  await context.setOffline(true);
  await button(page, 'Share card').click();
  await expect(page.getByText('The card works without one.')).toBeVisible();
  const withoutLink = await savedCard(page);
  await context.setOffline(false);
  await button(page, 'Make a link').click();
  await expect(page.getByText('A link opens the deck, with its answers')).toBeVisible();
  await button(page, 'Open my deck with a link').click();
  const path = await pathOf(page);
  expect((await savedCard(page)).equals(withoutLink)).toBe(false);

  const guest = await newGuest(browser, baseURL);
  await guest.goto(path);
  await guest.getByRole('button', { name: /^Play/ }).click();
  expect(await askedIn(guest, 2)).toEqual(asked);
  await guest.context().close();
});

test("a link to a Daily waits for its date, and then leads to the opener's own one try", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.clock.install();
  await page.goto('/');
  await whenabouts.start(page, 'keyboard');
  await whenabouts.finish(page, 'keyboard');
  await button(page, 'Share card').click();
  const path = await pathOf(page);

  const guest = await newGuest(browser, baseURL);
  await guest.clock.setSystemTime(Date.now() - 86_400_000);
  await guest.goto(path);
  await expect(guest.getByText('This puzzle opens for you on')).toBeVisible();
  await expect(guest.getByRole('button', { name: /^Play/ })).toHaveCount(0);

  await guest.clock.setSystemTime(Date.now());
  await guest.reload();
  await guest.getByRole('link', { name: /^Play/ }).click();
  await whenabouts.finish(guest, 'keyboard');
  await guest.getByRole('link', { name: /^A draw!/ }).click();
  await expect(link(guest, 'Your run')).toBeVisible();
  await expect(guest.getByText(/^Play/)).toHaveCount(0);
  expect((await stored(guest, 'runs')).map(({ options, origin }) => [options.mode, origin])).toEqual([
    ['daily', undefined],
  ]);
  await guest.context().close();
});

for (const player of PLAYERS) {
  test(`a watched run of ${player.id} ends on the same score, takes no input and stores nothing`, async ({ page }) => {
    await page.clock.install();
    await page.goto('/');
    await player.start(page, 'keyboard');
    for (let answers = 0; answers < 4; answers++) await player.answer(page, 'keyboard');
    await (player.timed ? endRun(page) : player.finish(page, 'keyboard'));
    const score = await resultScore(page);
    await expect(page.getByText('Replay-checked')).toBeVisible();
    const kept = () => Promise.all(['runs', 'logs', 'reviews'].map((store) => stored(page, store)));
    const before = await kept();

    await link(page, 'Watch again').click();
    const [position, ending] = [page.getByRole('slider', { name: 'Position' }), page.locator('[data-final-score]')];
    await expect(position).toBeVisible();
    for (const key of ['k', 'Home', '+', '+']) await page.keyboard.press(key);
    await page.clock.fastForward(1000);
    await expect(position).toHaveValue('0');
    await expect(button(page, 'Speed 4×')).toBeVisible();
    const game = page.locator('main [inert]').first();
    const start = await game.textContent();
    for (const key of ['1', 'a', 'z', 'Enter']) await page.keyboard.press(key);
    expect(await game.textContent()).toBe(start);
    await expectNoScrolling(page);
    await expectAccessible(page);

    await page.keyboard.press(' ');
    while (!(await ending.isVisible())) await page.clock.fastForward(1000);
    await expect(ending).toHaveAttribute('data-final-score', String(score));
    await expect(game).toContainText(score.toLocaleString('en'));
    expect(await game.textContent()).not.toBe(start);
    await page.keyboard.press('ArrowLeft');
    await expect(ending).toHaveCount(0);

    await page.goto('/history');
    await page.getByRole('link', { name: /^Watch .* again$/ }).click();
    await expect(position).toBeVisible();
    await page.keyboard.press('End');
    await expect(ending).toHaveAttribute('data-final-score', String(score));
    expect(await kept()).toEqual(before);
  });
}
