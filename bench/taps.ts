import type { Locator, Page } from '@playwright/test';
import { percentile, type Figure } from './figure.ts';
import { CPU_SLOWDOWN, newPhone, slowDown, withBrowser } from './phone.ts';

const TAPS = 9;
const BETWEEN_TAPS_MS = 700;
/** The browser reports no event that it painted sooner. */
const SHORTEST_REPORTED_MS = 16;

/** Shows what the machine and the browser take by themselves. */
const BARE_PAGE = '<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">1</button>';

const button = (name: string | RegExp) => (page: Page) => page.getByRole('button', { name });
const firstOption = (page: Page): Locator => page.locator('[data-option]:not([aria-disabled=true])').first();

/** How each game is started from its first screen, and what is then tapped again and again. */
const GAMES: Record<string, Record<'start' | 'answer', (page: Page) => Locator>> = {
  'this-or-that': { start: button('Play level 1'), answer: button(/^Keep/) },
  whenabouts: {
    start: (page) => page.getByRole('link', { name: "Play today's puzzle" }),
    answer: button(/^(Lock it in|Next event)/),
  },
  oddyssey: { start: button('Play Science & Discovery'), answer: firstOption },
  'tower-defense': { start: button(/^Play$/), answer: firstOption },
};

/** Runs in the page. Event Timing gives the time from a touch to the next painted frame. */
function watchTaps(durationThreshold: number): void {
  const slowest = new Map<number, number>();
  Object.assign(window, { slowest });
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries() as PerformanceEventTiming[]) {
      if (interactionId) slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
}

function middleOf(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function timesOfTaps(page: Page, target: Locator): Promise<number[]> {
  await target.waitFor();
  await slowDown(page);
  await page.evaluate(watchTaps, SHORTEST_REPORTED_MS);
  for (let tap = 0; tap < TAPS; tap++) {
    // A locator's own tap would run its checks in the page during the touch.
    const { x, y } = await target.evaluate(middleOf);
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    await page.touchscreen.tap(x, y);
  }
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const reported = await page.evaluate<number[]>('[...slowest.values()]');
  await page.close();
  return Array.from({ length: TAPS }, (_, index) => reported[index] ?? SHORTEST_REPORTED_MS);
}

function figureOf(where: string, times: number[], atMost?: number): Figure {
  return {
    name: `From a tap to its paint in ${where}, CPU slowed ${CPU_SLOWDOWN}×`,
    value: Math.max(...times),
    unit: 'ms',
    atMost,
    baseline: `the slowest of ${TAPS} answers; median ${percentile(times, 0.5)} ms`,
  };
}

export function measure(url: string): Promise<Figure[]> {
  return withBrowser(async (browser) => {
    const bare = await newPhone(browser);
    await bare.setContent(BARE_PAGE);
    const figures = [figureOf('a page of one button', await timesOfTaps(bare, bare.getByRole('button')))];
    for (const [id, { start, answer }] of Object.entries(GAMES)) {
      const page = await newPhone(browser);
      await page.goto(`${url}/${id}`);
      await start(page).tap();
      figures.push(figureOf(id, await timesOfTaps(page, answer(page)), 100));
    }
    return figures;
  });
}
