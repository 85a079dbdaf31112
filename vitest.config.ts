import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These keep state in globals and modules, so each has a process to itself. Loading the rest once saves minutes. */
const SET_APART = ['src/web/**/*.test.ts', 'src/server/live/*.test.ts', 'src/**/progress/*.test.ts'];

export default defineConfig({
  test: {
    globalSetup: 'scripts/build-command.js',
    setupFiles: 'src/server/testing/after-each-file.ts',
    // Some tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    retry: process.env.CI ? 1 : 0,
    projects: [
      { extends: true, test: { name: 'apart', include: SET_APART } },
      {
        extends: true,
        test: { name: 'together', include: ['{src,build}/**/*.test.ts'], exclude: SET_APART, isolate: false },
      },
    ],
  },
});
