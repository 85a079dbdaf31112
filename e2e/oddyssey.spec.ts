import { oddyssey } from './players/oddyssey.ts';
import { touchAndMove } from './players/this-or-that.ts';
import { expect, expectAccessible, expectNoScrolling, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => page.clock.install());

const button = (page, name) => page.getByRole('button', { name });

test('the mode that is chosen on the start screen holds for a theme and for a quick run', async ({ page }) => {
  await page.goto('/oddyssey');
  await page.getByRole('radio', { name: 'Expert' }).tap();
  await page.getByRole('link', { name: 'Pop Music' }).tap();
  await expect(page.getByRole('heading', { name: 'Pop Music' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Expert' })).toBeChecked();
  await page.goBack();
  await button(page, /Science/).tap();
  await expect(page.getByText('Question 1')).toBeVisible();
  await expect(button(page, /^Swap/)).toHaveCount(0);
});

test('power cards and hints work once each, and the review lists every question', async ({ page }) => {
  await page.goto('/oddyssey');
  await expect(page.getByRole('heading', { name: 'Themes' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Pop Music' }).tap();
  await page.getByRole('radio', { name: 'Casual' }).tap();
  await expectAccessible(page);
  await button(page, 'Start').tap();
  await expect(page.getByText('Question 1')).toBeVisible();
  await expectNoScrolling(page);

  const prompt = page.getByRole('heading', { level: 2 });
  const swappedAway = await prompt.textContent();
  await button(page, /^Swap/).tap();
  await expect(prompt).not.toHaveText(swappedAway);
  for (const aid of [/^Remove/, /^Double/, /^Hint/]) await button(page, aid).tap();
  await expect(page.locator('[data-option][aria-disabled=true]')).toHaveCount(2);
  await expect(button(page, /^Swap/)).toBeDisabled();
  await expectAccessible(page);
  const asked = await prompt.textContent();
  await page.locator('[data-option][aria-disabled=false]').first().tap();
  await expect(page.getByText('Question 2')).toBeVisible();

  await button(page, 'Pause').tap();
  await expect(page.locator('[data-option]').first()).toBeHidden();
  await expectAccessible(page);
  await button(page, 'End run').tap();
  const first = page.getByRole('listitem').filter({ hasText: asked });
  for (const text of ['Odd one', 'Swap Question', 'Double Score']) await expect(first).toContainText(text);
  await expect(page.getByText('Ended early')).toBeVisible();
});

test('a double tap gives one verdict', async ({ page }) => {
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  await page
    .locator('[data-option]')
    .first()
    .evaluate(async (option) => {
      option.click();
      await Promise.resolve();
      option.click();
    });
  await expect(page.getByText('Question 2')).toBeVisible();
});

test('a touch answers once, and not at all if it slides off its button', async ({ page }) => {
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  const option = page.locator('[data-option]').first();
  await option.evaluate((element) =>
    element.addEventListener('click', () => (window.clicks = (window.clicks ?? 0) + 1)),
  );
  const lift = await touchAndMove(option, [0, -30], [0, -120]);
  await lift();
  await oddyssey.answer(page, 'touch');
  await expect(page.getByText('Question 2')).toBeVisible();
  expect(await page.evaluate(() => window.clicks)).toBe(1);
});

test('with 2× time the clock starts at two minutes, and the run says so', async ({ page }) => {
  await page.goto('/oddyssey/street-foods');
  await page.getByRole('radio', { name: '2× time' }).tap();
  await button(page, 'Start').tap();
  await expect(page.getByRole('timer')).toHaveText(/^1[0-2]\ds$/);
  await button(page, 'Pause').tap();
  await button(page, 'End run').tap();
  await expect(page.getByText('2× time')).toBeVisible();
});

test('a deck is played as four pairs', async ({ page }) => {
  await page.goto('/oddyssey/deck/world-capitals');
  await button(page, 'Start').tap();
  await expect(page.getByRole('heading', { name: 'Which pair does not match?' })).toBeVisible();
  await expectNoScrolling(page);
  await expectAccessible(page);
  await page.locator('[data-option]').first().tap();
  await expect(page.getByText('Question 2')).toBeVisible();
});

test.describe('on a Japanese phone', () => {
  test.use({ locale: 'ja-JP' });

  test('the questions are in Japanese', async ({ page }) => {
    await page.goto('/oddyssey/street-foods');
    await button(page, 'スタート').tap();
    await expect(page.locator('h2[lang=ja]')).toHaveText(/[\p{sc=Hiragana}\p{sc=Katakana}]/u);
    await expectNoScrolling(page);
  });
});
