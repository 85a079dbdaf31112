import { existsSync, readFileSync } from 'node:fs';
import { DAY_MS } from '#core/calendar.ts';
import { ankiPackage } from '../src/decks/formats/testing/anki.ts';
import { thisOrThat, topCard } from './players/this-or-that.ts';
import { button, chooseFile, keepDeck, link, stored } from './support/decks.ts';
import { expect, expectAccessible, expectNoScrolling, LAPTOP, press, tabTo, test } from './support/test.ts';

const SYMBOLS = '../shared/imports/files/anki2-circuit-symbols-images.apkg';
/** The clocks go forward in the night that follows. */
const NOON = Date.parse('2027-03-27T12:00:00+01:00');

test.use({ timezoneId: 'Europe/Rome' });
test.beforeEach(({ page }) => page.clock.install({ time: NOON }));

const front = (page) => page.locator('#card-front');
const rating = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const daysOf = (page, name) => page.getByRole('list', { name }).locator('.sr-only').filter({ hasNotText: ': 0 ' });

/** Missed, learning, review and new. */
function expectPiles(page, ...counts) {
  return expect(page.locator('[data-pile]')).toHaveText(counts.map(String));
}

async function importPackage(page, bytes) {
  await page.goto('/decks/new');
  await chooseFile(page, 'deck.apkg', bytes);
  await keepDeck(page);
}

async function answerEasy(page) {
  await button(page, 'Show answer').tap();
  await rating(page, 'Easy').tap();
}

test('an Anki deck with pictures is played and its misses studied, and only the studying moves the schedule', async ({
  page,
}) => {
  test.skip(!existsSync(SYMBOLS), `${SYMBOLS} is not here`);
  await importPackage(page, readFileSync(SYMBOLS));
  await link(page, 'Study').tap();
  await link(page, 'Study 20 cards').tap();
  await answerEasy(page);
  await link(page, 'Stop studying').tap();
  await expect(daysOf(page, 'Coming up')).toHaveText(['Apr 4, 2027: 1 card']);
  const [overview, [studied]] = [page.url(), await stored(page, 'reviews')];

  // Half the pairs do not match, so keeping every card misses some.
  await link(page, 'Open the deck').tap();
  await page.getByRole('link', { name: /This or That/ }).tap();
  await page.getByRole('button', { name: /^(Start|Play)/ }).tap();
  await expect(topCard(page).locator('img')).toBeVisible();
  await thisOrThat.finish(page, 'keyboard');
  const results = page.url();
  await expect.poll(async () => (await stored(page, 'runs'))[0].outcome).toBeDefined();
  const [{ outcome }] = await stored(page, 'runs');
  const missed = [...new Set(outcome.items.filter(({ verdict }) => verdict === 'wrong').map(({ id }) => id))];
  expect(missed.length).toBeGreaterThan(1);

  await page.goto(overview);
  await expect(page.locator('[data-pile=missed]')).toHaveText(String(missed.length));
  await expect(daysOf(page, 'Coming up')).toHaveText(['Apr 4, 2027: 1 card']);
  expect(await stored(page, 'reviews')).toEqual([studied]);

  await page.goto(results);
  await link(page, `Study the ${missed.length} missed items`).tap();
  await expect(page.getByText('Missed in a game')).toBeVisible();
  await expect
    .poll(() =>
      front(page)
        .getByRole('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
  for (const _ of missed) await answerEasy(page);
  await expect(page.getByRole('heading', { name: /No misses left|Done for today/ })).toBeFocused();
  await link(page, 'Finish').tap();
  await expect(page.locator('[data-pile=missed]')).toHaveText('0');
  // The card studied first may be among the missed, and has then moved on.
  const fresh = missed.filter((id) => id !== studied.itemId).length;
  await expect(daysOf(page, 'Coming up').first()).toHaveText(`Apr 4, 2027: ${fresh + (fresh === missed.length)} cards`);
  const log = (await stored(page, 'reviews')).filter(({ id }) => id !== studied.id);
  expect(log.map(({ itemId }) => itemId).toSorted()).toEqual(missed.toSorted());
});

test("Anki's history arrives as due cards, a calendar and a streak, and the day turns at 04:00", async ({ page }) => {
  const easy = (daysAgo, card) => [NOON - daysAgo * DAY_MS, card * 100, 4, 0, 2500];
  const notes = ['uno', 'dos', 'tres', 'cuatro'].map((word, index) => ({ fields: [word, `number ${index + 1}`] }));
  await importPackage(page, ankiPackage({ notes, log: [easy(30, 1), easy(7, 2), easy(1, 3)] }));
  await expect(page.getByText('1 to review 1 new')).toBeVisible();
  await page.goto('/');
  await expect(page.getByText('1-day streak')).toBeAttached();
  await page.getByRole('link', { name: /^1 card due/ }).tap();
  await expect(page.getByRole('link', { name: /1 to review/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /1 to review/ }).tap();
  await expectPiles(page, 0, 0, 1, 1);
  await expect(daysOf(page, 'Work done')).toHaveText(
    ['Feb 25', 'Mar 20', 'Mar 26'].map((day) => `${day}, 2027: 1 answer`),
  );
  await expectAccessible(page);

  await page.clock.setSystemTime(Date.parse('2027-03-28T03:55:00+02:00'));
  await page.clock.fastForward(10_000);
  await expect(daysOf(page, 'Coming up')).toHaveText(
    ['Mar 27', 'Mar 28', 'Apr 3'].map((day) => `${day}, 2027: 1 card`),
  );
  await page.clock.fastForward('05:00');
  await expectPiles(page, 0, 0, 2, 1);
});

test('on a small phone answers are typed in reverse, through an IME, and read aloud', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => {
    window.said = [];
    speechSynthesis.speak = ({ lang, text }) => window.said.push(`${lang} ${text}`);
  });
  await page.goto('/study/japanese-basics');
  await page.getByRole('radio', { name: 'The answer' }).tap();
  for (const name of ['Type the answers', 'Read aloud']) await page.getByRole('switch', { name }).tap();
  await link(page, 'Study 20 cards').tap();
  const field = page.getByRole('textbox', { name: 'Your answer' });
  await expect(field).toBeFocused();
  await expectAccessible(page);

  const ime = await page.context().newCDPSession(page);
  await ime.send('Input.imeSetComposition', { text: 'こんにちわ', selectionStart: 5, selectionEnd: 5 });
  await page.keyboard.press('Enter');
  await ime.send('Input.insertText', { text: 'こんにちわ' });
  await expect(field).toHaveValue('こんにちわ');
  await page.keyboard.press('Enter');
  await expect(page.locator('del, ins')).toHaveText(['わ', 'は']);
  expect(await page.evaluate('said')).toEqual(['en hello', 'ja こんにちは']);
  await expectAccessible(page);
  await expectNoScrolling(page);

  await page.keyboard.press('Enter');
  await expect(front(page)).toHaveText('goodbye');
  await field.fill(' さよう なら');
  await button(page, 'Check').tap();
  await expect(page.getByText('Right!')).toBeVisible();
  expect(await stored(page, 'reviews')).toMatchObject([{ itemId: 'hello', direction: 'reverse', rating: 1 }]);
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('a deck is studied by keyboard alone, with undo, while a second tab follows', async ({ page, context }) => {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')));
    const hasScheduler = async () => (await Promise.all(scripts)).some((code) => code.includes('request_retention'));
    await page.goto('/', { waitUntil: 'networkidle' });
    expect(await hasScheduler()).toBe(false);
    await press(page.getByRole('link', { name: /^Study/ }), 'keyboard');
    await press(page.getByRole('link', { name: /^World capitals/ }), 'keyboard');
    expect(await hasScheduler()).toBe(true);
    await tabTo(page.getByLabel('New cards a day'));
    await page.keyboard.type('2');
    await press(link(page, 'Study 2 cards'), 'keyboard');
    const other = await context.newPage();
    await other.goto('/study/world-capitals');
    await expectPiles(other, 0, 0, 0, 2);
    await page.bringToFront();

    async function keys(...pressed) {
      for (const key of pressed) await page.keyboard.press(key);
    }
    await expect(front(page)).toBeFocused();
    await expectAccessible(page);
    await keys('3', 'Space');
    await expect(page.locator('#card-back')).toHaveText('Lima');
    await expect(page.locator('#card-back')).toBeFocused();
    await expect(page.getByRole('group').getByRole('button')).toHaveText([
      /Again 1 min/,
      /Hard 6 min/,
      /Good 10 min/,
      /Easy 8 days/,
    ]);
    await expectAccessible(page);
    for (const undo of ['u', 'Control+z']) {
      await keys('4');
      await expect(front(page)).toHaveText('Canada');
      await keys(undo);
      await expect(front(page)).toHaveText('Peru');
      await keys('Enter');
    }
    await keys('Space', 'Space', '4');
    await expectPiles(other, 0, 1, 0, 0);
    await keys('Space', 'Space');
    await expect(page.getByRole('heading', { name: 'Done for today' })).toBeFocused();
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expectAccessible(page);
    await expect(daysOf(other, 'Coming up')).toHaveText(['Mar 29, 2027: 1 card', 'Apr 4, 2027: 1 card']);
    expect((await stored(page, 'reviews')).filter(({ kind }) => kind === 'undo')).toHaveLength(2);

    await press(button(page, 'Learn 10 more'), 'keyboard');
    await expect(page.getByText('10 left')).toBeVisible();
    // Quick answers survive a reload that follows at once.
    for (let card = 0; card < 6; card++) await keys('Space', '4');
    await page.goto('/study/world-capitals');
    await expect(page.getByText('8 of 60 started')).toBeVisible();
  });
});
