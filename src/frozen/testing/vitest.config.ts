import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['src/frozen/testing/freeze.ts'], testTimeout: 120_000 } });
