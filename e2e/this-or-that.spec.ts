import { readFileSync } from 'node:fs';
import { choose, swipe, topCard, touchAndMove } from './players/this-or-that.ts';
import { expect, expectAccessible, expectNoScrolling, LAPTOP, resultScore, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

/** The figures follow a swipe by a frame, which a stopped clock never brings. */
const FRAMES_MS = 50;

const readContent = (path) => JSON.parse(readFileSync(`content/${path}.json`, 'utf8'));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectOnTop = (page, index) => expect(topCard(page)).toHaveAttribute('data-card', String(index));
const tiltOf = (card) => card.evaluate((element) => new DOMMatrix(getComputedStyle(element).transform).b);

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => page.clock.install());

/** Starts the run of an open briefing. From then on the page's time moves only when a test moves it. */
async function start(page) {
  await button(page, 'Start').click();
  await expect(topCard(page)).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Axe needs the page's timers. */
async function expectResults(page) {
  await page.clock.resume();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
}

async function startDiagrams(page) {
  const json = await (await page.request.get('/content/this-or-that/electrical/7.json')).json();
  await page.route('**/electrical/1.json', (route) => route.fulfill({ json }));
  await page.goto('/this-or-that/electrical/1');
  await start(page);
}

async function expectCardFits(page) {
  await expectNoScrolling(page);
  const overflow = await topCard(page).evaluate((card) =>
    Math.max(...[card, ...card.querySelectorAll('[data-fit]')].map((box) => box.scrollHeight - box.clientHeight)),
  );
  expect(overflow).toBeLessThanOrEqual(1);
  await expect(button(page, 'Keep')).toBeInViewport({ ratio: 1 });
}

test('six right by swiping open the next level, and the results explain every card', async ({ page }) => {
  const { cards } = readContent('this-or-that/levels/electrical/01');
  await page.goto('/this-or-that/electrical/2');
  await expect(page.getByText('Opens with 60% on level 1')).toBeVisible();
  await page.getByRole('link', { name: 'Play level 1' }).tap();
  await expect(page.getByText(/model-written practice material.*local codes govern/)).toBeVisible();
  await expectAccessible(page);
  await start(page);

  const dealt = [];
  for (let index = 0; index < 10; index++) {
    const name = await topCard(page).locator('[lang="en"] h2').textContent();
    const card = cards.find((candidate) => candidate.name === name);
    dealt.push(card);
    await page.clock.runFor(FRAMES_MS);
    await expect(page.locator('[data-flame]')).toHaveCount(index === 5 || index === 6 ? 1 : 0);
    await expectCardFits(page);
    await choose(page, 'touch', card.keep === index < 6 ? 'keep' : 'dump');
  }
  await expectResults(page);
  for (const text of ['Grade C', '1 star of 3', 'New best', 'Level 2 unlocked', '6/10 · 60%', '−200']) {
    await expect(page.getByRole('main')).toContainText(text);
  }
  await expect(page.getByRole('listitem')).toContainText(dealt.map(({ explanation }) => explanation));
  await expectAccessible(page);
  const score = (await resultScore(page)).toLocaleString('en');

  await page.getByRole('link', { name: 'Next level' }).tap();
  await expect(page.getByRole('heading', { name: 'Level 2' })).toBeVisible();
  await page.goto('/this-or-that');
  await expect(button(page, 'Play level 2')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Commercial Electrician.*1 of 10 levels/ }).tap();
  await expect(page.getByRole('link', { name: /^Level 1:/ })).toContainText(score);
  await expect(page.getByRole('link', { name: /^Level \d+:/ })).toHaveCount(2);
  await expectAccessible(page);
});

test('a card takes one verdict, comes back from a drag that is no swipe, and hides in a pause', async ({ page }) => {
  await page.goto('/this-or-that/default/1');
  await start(page);
  const card = topCard(page);
  const expectReturned = async () => {
    await expect.poll(() => tiltOf(card)).toBe(0);
    await expectOnTop(page, 0);
  };

  await test.step('a short drag tilts the card, fades the stamp in, and springs back', async () => {
    const lift = await touchAndMove(card, [20, 0], [24, 0], [25, 0]);
    await expect.poll(() => tiltOf(card)).toBeGreaterThan(0.01);
    await expect(card.getByText('Keep', { exact: true })).toHaveCSS('opacity', /^0\.[12]/);
    await expect(card.getByText('Dump', { exact: true })).toHaveCSS('opacity', '0');
    await lift();
    await expectReturned();
  });

  await test.step('a drag that starts vertically is no swipe, however far it then goes sideways', async () => {
    const lift = await touchAndMove(card, [0, 30], [80, 40], [160, 40]);
    await lift();
    await expectReturned();
  });

  await test.step('a drag that the system cancels is no swipe', async () => {
    const lift = await touchAndMove(card, [-80, 0], [-160, 0]);
    await expect(card.getByText('Dump', { exact: true })).toHaveCSS('opacity', '1');
    await lift('touchCancel');
    await expectReturned();
  });

  await test.step('a second swipe, a button and a key during the flight judge no further card', async () => {
    await swipe(page, 'keep');
    await expectOnTop(page, 1);
    await swipe(page, 'keep');
    await button(page, 'Dump').tap();
    await page.keyboard.press('ArrowLeft');
    await expectOnTop(page, 1);
    await page.clock.fastForward(400);
    await button(page, 'Dump').tap();
    await expectOnTop(page, 2);
  });

  await test.step('a pause hides the card and stops the clock', async () => {
    async function secondsLeft() {
      await page.clock.runFor(FRAMES_MS);
      return Number.parseInt(await page.getByRole('timer').textContent());
    }
    const left = await secondsLeft();
    await button(page, 'Pause').tap();
    await expect(card).toBeHidden();
    await page.clock.runFor(10_000);
    await page.keyboard.press('ArrowLeft');
    await button(page, 'Resume').tap();
    expect([left, left - 1]).toContain(await secondsLeft());
    await expectOnTop(page, 2);
  });
});

test('a diagram zooms and pans without being swiped, in play and in the review', async ({ page }) => {
  await startDiagrams(page);
  await expectCardFits(page);
  const { width } = await topCard(page).getByRole('img').boundingBox();
  await topCard(page).getByRole('button', { name: 'Enlarge the picture' }).tap();
  const zoom = page.getByRole('region', { name: 'Enlarged picture' });
  const lens = () => zoom.getByRole('img').boundingBox();
  await button(page, 'Zoom in').tap();
  const before = await lens();
  expect(before.width).toBeGreaterThan(2.2 * width);
  const lift = await touchAndMove(zoom, [60, 0], [140, 0]);
  await lift();
  await expect.poll(async () => (await lens()).x - before.x).toBeGreaterThan(120);
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await lens()).x - before.x).toBeLessThan(90);
  await expectOnTop(page, 0);
  await expectNoScrolling(page);
  await page.clock.resume();
  await expectAccessible(page);

  await button(page, 'Keep').tap();
  await expect(zoom).toBeHidden();
  await expectOnTop(page, 1);
  await expectAccessible(page);
  await button(page, 'Pause').tap();
  await button(page, 'End run').tap();
  await expect(page.getByText('Not reached')).toHaveCount(9);
  await page
    .getByRole('button', { name: /^Enlarge the picture/ })
    .first()
    .tap();
  await expect(zoom).toBeVisible();
});

test('a long card of a deck shrinks to fit, the longest scrolls within itself, and both can be swiped', async ({
  page,
}) => {
  async function startWithSidesOf(length) {
    const long = (opening) => opening.padEnd(length, ' lorem ipsum dolor');
    const items = Array.from({ length: 10 }, (_, id) => ({
      id: `${id}`,
      prompt: long(`<b>${id}`),
      answer: long(`${id}`),
    }));
    await page.route('**/decks/world-capitals.json', (route) =>
      route.fulfill({ json: { id: 'world-capitals', items } }),
    );
    await page.goto('/this-or-that/deck/world-capitals');
    await start(page);
  }
  await startWithSidesOf(300);
  await expect(topCard(page)).toContainText('<b>');
  await expectCardFits(page);
  await choose(page, 'touch', 'dump');
  await page.clock.resume();

  await startWithSidesOf(1000);
  await expectNoScrolling(page);
  const prompt = topCard(page).locator('[data-fit][tabindex="0"]').first();
  const lift = await touchAndMove(prompt, [0, -30], [0, -60]);
  await lift();
  await expect.poll(() => prompt.evaluate((side) => side.scrollTop)).toBeGreaterThan(0);
  await expectOnTop(page, 0);
  await choose(page, 'touch', 'keep');
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('a deck is played by the arrow keys with twice the time, to a perfect run', async ({ page }) => {
    const { items } = readContent('decks/world-capitals');
    await page.goto('/this-or-that');
    await page.getByRole('link', { name: /World capitals/ }).click();
    await page.getByRole('radio', { name: '2× time' }).check();
    await expect(page.getByText('Time limit:90s')).toBeVisible();
    await expectAccessible(page);
    await start(page);
    await expect(page.getByRole('timer')).toHaveText(/^[89]\ds$/);
    await expectCardFits(page);
    for (let index = 0; index < 10; index++) {
      const [prompt, answer] = await topCard(page).locator('[data-fit]').allTextContents();
      const matches = items.some((item) => item.prompt === prompt && item.answer === answer);
      await choose(page, 'keyboard', matches ? 'keep' : 'dump');
    }
    await expectResults(page);
    for (const text of ['Grade S+', '3 stars of 3', '2× time', '+500']) {
      await expect(page.getByRole('main')).toContainText(text);
    }
    await expectAccessible(page);
    await button(page, 'Play again').click();
    await expect(topCard(page)).toBeVisible();
    await expectAccessible(page);
  });
});
