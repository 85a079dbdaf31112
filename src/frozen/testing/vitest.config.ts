import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/frozen/testing/freeze.ts'],
    setupFiles: 'src/server/testing/after-each-file.ts',
    testTimeout: 120_000,
  },
});
