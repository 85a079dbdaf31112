import type { Browser, Page } from '@playwright/test';
import { range } from '#core/lists.ts';
import { percentile, type Figure } from './figure.ts';
import { CPU_SLOWDOWN, newPhone, slowDown, withBrowser } from './phone.ts';

const VISITS = 3;
/** Lighthouse's slow 4G. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SETTLE_MS = 3000;

/** Runs in the page. */
function largestPaintMs(): Promise<number> {
  return new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(list.getEntries().at(-1)?.startTime ?? Infinity)).observe({
      type: 'largest-contentful-paint',
      buffered: true,
    }),
  );
}

async function visit(page: Page, url: string): Promise<number> {
  await slowDown(page);
  await page.goto(url);
  await page.waitForTimeout(SETTLE_MS);
  await page.getByRole('link', { name: /^Oddyssey/ }).waitFor();
  const ms = await page.evaluate(largestPaintMs);
  await page.close();
  return ms;
}

async function firstVisit(browser: Browser, url: string): Promise<number> {
  const page = await newPhone(browser, 'allow');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_4G);
  return visit(page, url).finally(() => page.context().close());
}

async function offlineVisits(browser: Browser, url: string): Promise<number[]> {
  const first = await newPhone(browser, 'allow');
  const phone = first.context();
  await first.goto(url);
  await first.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 120_000 });
  await first.close();
  await phone.setOffline(true);
  const times: number[] = [];
  for (const _ of range(VISITS)) times.push(await visit(await phone.newPage(), url));
  return times;
}

function figureOf(where: string, times: number[], atMost: number): Figure {
  return {
    name: `Home's largest paint ${where}, CPU slowed ${CPU_SLOWDOWN}×`,
    value: Math.round(percentile(times, 0.5)),
    unit: 'ms',
    atMost,
    baseline: `the median of ${times.map(Math.round).join(', ')}`,
  };
}

export function measure(url: string): Promise<Figure[]> {
  return withBrowser(async (browser) => {
    const online: number[] = [];
    for (const _ of range(VISITS)) online.push(await firstVisit(browser, url));
    return [figureOf('on slow 4G', online, 2000), figureOf('offline', await offlineVisits(browser, url), 1000)];
  });
}
