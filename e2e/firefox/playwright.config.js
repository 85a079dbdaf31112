import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.js';

// Playwright only runs these tests. Puppeteer drives the browser, since Playwright cannot open a page in Firefox ESR.
export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.firefox.ts',
  globalSetup: '../support/server.ts',
  outputDir: process.env.E2E_OUTPUT ?? '../../test-results',
  projects: [{ name: 'phone' }, { name: 'laptop', use: { viewport: { width: 1280, height: 800 }, hasTouch: false } }],
});
