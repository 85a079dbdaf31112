import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launch } from 'puppeteer-core';

const DRAG_STEPS = 4;

function findFirefox() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['firefox-esr', 'firefox', 'firefox.exe'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.FIREFOX_PATH ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error('No Firefox is on PATH. Install it, or set FIREFOX_PATH.');
  return found;
}

/** Runs in the page. */
function letTimeBeSkipped() {
  const now = performance.now.bind(performance);
  let skippedMs = 0;
  performance.now = () => now() + skippedMs;
  window.skip = (ms) => {
    skippedMs += ms;
    return new Promise(requestAnimationFrame);
  };
}

/** What a person does in one tab: with a finger on a touch screen, and else with the mouse. */
function tabOf(page, hasTouch) {
  const find = (selector) => page.waitForSelector(selector, { visible: true });
  const finger = page.touchscreen;
  async function middleOf(element) {
    await element.scrollIntoView();
    const { x, y, width, height } = await element.boundingBox();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }
  async function press(element) {
    await element.evaluate((target) => target.scrollIntoView({ block: 'center', behavior: 'instant' }));
    // A click is aimed where the control was a moment ago, and a screen that is still loading may move it.
    const places = [];
    await expect
      .poll(async () => {
        places.push(JSON.stringify(await element.boundingBox()));
        return places.at(-1) === places.at(-2);
      })
      .toBe(true);
    await element.click();
  }
  return {
    page,
    find,
    go: (path) => page.goto(process.env.E2E_URL + path),
    has: async (selector) => Boolean(await page.$(selector)),
    read: (selector, name) =>
      page.evaluate((one, attribute) => document.querySelector(one)?.getAttribute(attribute), selector, name),
    /** A run catches up by at most a second a frame. */
    skip: (ms) => page.evaluate((by) => window.skip(by), ms),
    press: async (selector) => press(await find(selector)),
    pressNamed: async (pattern) =>
      press(
        await page.waitForFunction(
          (source) =>
            [...document.querySelectorAll('a, button:enabled')].find(
              (control) =>
                control.checkVisibility() &&
                [control.ariaLabel ?? '', control.textContent].some((name) => new RegExp(source).test(name.trim())),
            ),
          { polling: 100 },
          pattern.source,
        ),
      ),
    async drag(selector, px) {
      const [x, y] = await middleOf(await find(selector));
      if (hasTouch) await finger.touchStart(x, y);
      else await page.mouse.move(x, y).then(() => page.mouse.down());
      for (let step = 1; step <= DRAG_STEPS; step++) {
        const to = [x + (px * step) / DRAG_STEPS, y];
        await (hasTouch ? finger.touchMove(...to) : page.mouse.move(...to));
      }
      await (hasTouch ? finger.touchEnd() : page.mouse.up());
    },
    /** Checks that nothing sticks out sideways, and leaves a screenshot among the test's results. */
    async look(name) {
      const width = await page.evaluate(() => {
        for (const animation of document.getAnimations())
          if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
        return document.documentElement.scrollWidth;
      });
      await page.screenshot({ path: base.info().outputPath(`${name}.png`) });
      expect(width, name).toBeLessThanOrEqual(page.viewport().width);
    },
  };
}

/** A test fails if the page throws. */
export const test = base.extend({
  firefox: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, provide) => {
      const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 });
      await provide(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  async tab({ firefox, viewport, hasTouch }, provide) {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(letTimeBeSkipped);
    await provide(tabOf(page, hasTouch));
    if (base.info().status !== 'passed') await page.screenshot({ path: base.info().outputPath('failure.png') });
    await context.close();
    expect(errors).toEqual([]);
  },
});
