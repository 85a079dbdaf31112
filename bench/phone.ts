import { chromium, type Browser, type Page } from '@playwright/test';
import { launchOptionsWith } from '../scripts/chromium.js';

export const CPU_SLOWDOWN = 4;

export async function withBrowser<Value>(work: (browser: Browser) => Promise<Value>): Promise<Value> {
  const browser = await chromium.launch(await launchOptionsWith());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

export async function newPhone(browser: Browser, serviceWorkers: 'allow' | 'block' = 'block'): Promise<Page> {
  const viewport = { width: 390, height: 844 };
  const phone = await browser.newContext({ viewport, isMobile: true, hasTouch: true, locale: 'en-US', serviceWorkers });
  return phone.newPage();
}

export async function slowDown(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}
