import { test as base, expect } from '@playwright/test';
import { axeViolations } from './axe.ts';
import { startServer } from './server.ts';

export { expect };

/** Playwright's `test`, aimed at our server. A test fails if the page throws or breaks the content policy. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  baseURL: ({}, provide) => provide(process.env.E2E_URL),
  context: async ({ context }, provide) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
    await provide(context);
    expect(errors).toEqual([]);
  },
});

/** For tests that would disturb others. Each gets a new `server`. */
export const testOnOwnServer = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  server: async ({}, provide) => {
    const server = await startServer();
    await provide(server);
    await server.stop();
  },
  baseURL: ({ server }, provide) => provide(server.url),
});

/** For `test.use`. The default is a 390 × 844 touch screen. */
export const LAPTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

export type Input = 'touch' | 'keyboard';

const MOST_TABS = 120;

export async function tabTo(locator) {
  await expect(locator).toBeEnabled();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await locator.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}

/** Taps a control, or reaches it with Tab and presses Enter. */
export async function press(locator, input: Input) {
  if (input === 'touch') return locator.tap();
  await tabTo(locator);
  await locator.page().keyboard.press('Enter');
}

/** Axe finds nothing, by WCAG 2.2 AA and its best practices, and nothing sticks out sideways. */
export async function expectAccessible(page) {
  // Else axe might check the spinner in place of the screen.
  await expect(page.locator('output > .animate-spin')).toHaveCount(0);
  // Contrast is measured on what is painted, so a fade must have ended.
  await page.evaluate(() =>
    document
      .getAnimations()
      .forEach((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime) && animation.finish()),
  );
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

export async function expectNoScrolling(page) {
  const size = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }));
  expect(size).toEqual(page.viewportSize());
}

/** The score on the results screen, once it shows. */
export async function resultScore(page) {
  return Number(await page.locator('[data-score]').getAttribute('data-score'));
}
