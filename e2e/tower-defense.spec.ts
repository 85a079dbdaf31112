import { readFileSync } from 'node:fs';
import { botBattle, dealOf, openBattle } from '../bench/tower-defense-battle.ts';
import { capitals, rightOption, skipUntil, towerDefense, waitForPlay } from './players/tower-defense.ts';
import { expect, expectAccessible, expectNoScrolling, LAPTOP, press, resultScore, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

const figure = async (page, name) => Number(await page.locator(`[data-${name}]`).getAttribute(`data-${name}`));

async function useItems(page, items) {
  const json = {
    id: 'world-capitals',
    title: 'Test',
    items: items.map((item, index) => ({ id: `${index}`, ...item })),
  };
  await page.route('**/content/decks/world-capitals.json', (route) => route.fulfill({ json }));
}

async function start(page, input = 'touch') {
  await page.goto('/');
  await towerDefense.start(page, input);
}

test.beforeEach(({ page }) => page.clock.install());

test('by touch: build, earn, upgrade, sell, and lose to results that list the missed card', async ({ page }) => {
  await start(page);
  await expect(page.getByText('Creatures are coming!')).toBeVisible();
  await page.getByRole('button', { name: 'Place 1: empty.' }).tap();
  await page.getByRole('button', { name: /^Archer/ }).tap();
  expect(await figure(page, 'gold')).toBe(0);
  for (let question = 0; question < 4; question++) await towerDefense.answer(page, 'touch');
  await page.getByRole('button', { name: 'Place 1: Archer, tier 1 of 3. Can be upgraded.' }).tap();
  await page.getByRole('button', { name: /^Upgrade Archer/ }).tap();
  await page.getByRole('button', { name: /^Sell \+126/ }).tap();
  await expect(page.getByRole('button', { name: 'Place 1: empty.' })).toBeVisible();

  const missed = await page.locator('#td-prompt').textContent();
  await page.locator(`[data-option="${((await rightOption(page)) + 1) % 4}"]`).tap();
  await expect(page.locator('#announcer-assertive')).toContainText('Wrong. The answer is');
  await towerDefense.finish(page, 'touch');
  await expect(page.getByRole('heading', { name: 'The castle fell' })).toBeVisible();
  expect(await resultScore(page)).toBe(4);
  await expect(page.getByRole('row', { name: 'Accuracy 80% 55%' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: missed })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Play Relaxed' }).tap();
  await waitForPlay(page);
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'End run' }).tap();
  await expect(page.getByText('Relaxed', { exact: true })).toBeVisible();
});

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  test('by keyboard alone: build, upgrade and sell, with focus following', async ({ page }) => {
    await start(page, 'keyboard');
    const place = page.locator('[data-spot="1"]');
    await press(place, 'keyboard');
    await expect(page.getByRole('button', { name: /^Archer/ })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(place).toBeFocused();
    await expect(place).toHaveAttribute('aria-expanded', 'false');
    await page.keyboard.press('Enter');
    await page.keyboard.press('w');
    await expect(page.locator('#announcer-polite')).toContainText('Not possible now. You have 50 gold.');
    await page.keyboard.press('Enter');
    await expect(place).toBeFocused();
    await expect(place).toHaveAccessibleName('Place 2: Archer, tier 1 of 3.');

    for (let question = 0; question < 4; question++) await towerDefense.answer(page, 'keyboard');
    await page.keyboard.press('s');
    await page.keyboard.press('r');
    await expect(place).toHaveAccessibleName('Place 2: Archer, tier 2 of 3.');
    await expectNoScrolling(page);
    await expectAccessible(page);
    await page.keyboard.press('x');
    await expect(place).toHaveAccessibleName('Place 2: empty.');
    await expect(place).toBeFocused();
  });

  test('a win opens the next level, for every deck', async ({ page }) => {
    const battle = botBattle(dealOf(1), 1);
    await page.goto('/');
    await openBattle(page, battle, battle.clockMs - 1000);
    await press(page.getByRole('button', { name: 'Resume' }), 'keyboard');
    await towerDefense.finish(page, 'keyboard');
    await expect(page.getByRole('heading', { name: 'The castle stands!' })).toBeVisible();
    await expectAccessible(page);
    await press(page.getByRole('button', { name: 'Next level' }), 'keyboard');
    await expect(page.getByText('World capitals · Dunes')).toBeVisible();

    await page.goto('/tower-defense/deck/spanish-basics');
    await expect(page.getByRole('radio', { name: /Dunes/ })).toBeEnabled();
    await expect(page.getByRole('radio', { name: /Volcano/ })).toBeDisabled();
  });
});

test('a tap on the sound of an answer plays it, and does not answer', async ({ page }) => {
  const answer = (digit) => [{ type: 'audio', media: digit.repeat(64) }];
  await useItems(
    page,
    [...'1234'].map((digit) => ({ prompt: `Sound ${digit}`, answer: answer(digit) })),
  );
  await start(page);
  const option = page.locator('[data-option="0"]');
  await option.getByLabel('Play sound').tap();
  await expect(option.getByLabel('This sound cannot be played')).toBeVisible();
  await expect(option).toHaveAttribute('data-look', 'open');
});

test('every screen passes axe', async ({ page }) => {
  await page.goto('/tower-defense');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Levels' }).tap();
  await page.getByText('Towers, creatures and keys').tap();
  await expectAccessible(page);
  await page.getByRole('switch', { name: /Relaxed/ }).tap();
  await page.getByRole('button', { name: 'Start' }).tap();
  await waitForPlay(page);
  await expectAccessible(page);
  await page.locator('[data-spot="0"]').tap();
  await page.locator(`[data-option="${((await rightOption(page)) + 1) % 4}"]`).tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Pause' }).tap();
  await expectAccessible(page);
});

test('five minutes in a hidden tab pause the game, and nothing catches up', async ({ page }) => {
  await start(page);
  await skipUntil(page, async () => (await figure(page, 'wave')) === 1);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await page.clock.fastForward(300_000);
  await setHidden(false);
  await page.getByRole('button', { name: 'Resume' }).tap();
  await page.clock.fastForward(1000);
  expect([await figure(page, 'wave'), await figure(page, 'lives')]).toEqual([1, 20]);
});

/** Time stands still but for `window.showSecond`, which shows one second's frames. */
function useScreenOf(hertz) {
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.showSecond = () => {
    const from = now;
    for (let frame = 1; frame <= hertz; frame++) {
      now = from + Math.round((frame * 1000) / hertz);
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    }
  };
}

test('a 30 Hz and a 144 Hz screen give the same run for the same keys', async ({ browser, baseURL }) => {
  const battle = botBattle(dealOf(1), 0);
  async function playAt(hertz) {
    const page = await browser.newPage({ baseURL });
    await page.addInitScript(useScreenOf, hertz);
    await page.goto('/');
    // Here the lone archer both kills creatures and lets some through.
    await openBattle(page, battle, 126_000);
    await page.getByRole('button', { name: 'Resume' }).press('Enter');
    await waitForPlay(page);
    const seconds = [];
    for (let second = 0; second < 6; second++) {
      await page.keyboard.press(String((await rightOption(page)) + 1));
      await page.evaluate(() => window.showSecond());
      // Pausing shows the run exactly as it stands.
      await page.keyboard.press('p');
      seconds.push(await Promise.all(['gold', 'lives', 'question'].map((name) => figure(page, name))));
      await page.getByRole('button', { name: 'Resume' }).press('Enter');
      await waitForPlay(page);
    }
    await page.keyboard.press('p');
    await page.getByRole('button', { name: 'End run' }).press('Enter');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download this run' }).press('Enter'),
    ]);
    const record = JSON.parse(readFileSync(await download.path(), 'utf8'));
    await page.close();
    return { seconds, record };
  }
  const slow = await playAt(30);
  expect(slow.record.clockMs).toBe(132_000);
  expect(slow.seconds.at(-1)[1]).toBeLessThan(slow.seconds[0][1]);
  expect(await playAt(144)).toEqual(slow);
});

test('the start screen counts cards that sit out, and says what a small deck lacks', async ({ page }) => {
  await useItems(page, [...capitals.items.slice(0, 3), { prompt: 'Long', answer: 'x'.repeat(81) }]);
  await page.goto('/tower-defense/deck/world-capitals');
  await expect(page.getByText('1 card sits out: the answer is too long for a button.')).toBeVisible();
  await expect(page.getByText(/Needs 4 usable cards/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  for (const [script, words] of [
    ['Latin', 'A Wide Conductor Which Normally Carries Unbalanced Current Homeward Among Windings'],
    ['Japanese', '回路の電流を安全に大地へ逃がすための導体'.repeat(4)],
  ]) {
    test(`four answers of 80 ${script} characters fit beside the open build menu`, async ({ page }) => {
      const prompt = 'Which of these describes the conductor that an electrician would call the neutral?';
      const items = [1, 2, 3, 4].map((n) => ({ prompt: `${n}. ${prompt}`, answer: `${n}${words}`.slice(0, 80) }));
      await useItems(page, items);
      await start(page);
      await page.locator('[data-spot="0"]').tap();
      await expectNoScrolling(page);
      for (const part of await page.locator('main :is(button, canvas)').all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
        const { width, height } = await part.boundingBox();
        expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(44);
      }
      const hidden = await page
        .locator('[data-fit]')
        .evaluateAll((boxes) => boxes.map((box) => box.scrollHeight - box.clientHeight));
      expect(Math.max(...hidden)).toBeLessThanOrEqual(1);
      const size = await page.locator('[data-option="0"]').evaluate((option) => getComputedStyle(option).fontSize);
      expect(parseFloat(size)).toBeGreaterThanOrEqual(12);
    });
  }
});
