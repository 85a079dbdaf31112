import { defineConfig } from '@playwright/test';
import { lightLaunchOptionsWith } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/server.ts',
  outputDir: process.env.E2E_OUTPUT ?? 'test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends much of its time waiting, so it takes four to keep two cores busy.
  workers: 4,
  // A test that passes only when repeated is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-US',
    // Without a GPU, animation takes much of the time. The tests of a game's feel turn it on.
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    // Filling the offline cache in every test would be slow. The tests of offline play allow it.
    serviceWorkers: 'block',
    // Under a name that ends in .test our server is no secure context, as on a school's network.
    launchOptions: await lightLaunchOptionsWith('--no-proxy-server', '--host-resolver-rules=MAP *.test 127.0.0.1'),
  },
});
