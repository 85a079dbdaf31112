import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.js';

export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: 'device.ts',
  globalSetup: '../support/server.ts',
  outputDir: '../../test-results',
});
