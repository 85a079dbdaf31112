// The npm scripts that must work on a fresh clone: each does its own set-up first.
import '../bin/require-node.js';
import { ensureChromium } from './chromium.js';
import { freeze } from './freeze.js';
import { syncPhones } from './phone.js';
import { ensureBuilt, runTool } from './set-up.js';

const [task, ...args] = process.argv.slice(2);
const shown = { stdio: 'inherit' };
/** For the simulated players alone. Their garbage collection would count as waiting, and take the server's core. */
const LOAD_FLAGS = ['--max-semi-space-size=128', '--v8-pool-size=1'];

ensureBuilt(['cli', 'web'], { force: task === 'build' });
if (task === 'test' || task === 'bench' || task === 'freeze') await ensureChromium();

const TASKS = {
  build: () => true,
  phone: () => syncPhones(args),
  test: () => runTool('vitest/vitest.mjs', ['run'], shown) && runTool('@playwright/test/cli.js', ['test'], shown),
  'test:firefox': () => runTool('@playwright/test/cli.js', ['test', '--config', 'e2e/firefox', ...args], shown),
  freeze: () => freeze(args),
  bench: () => runTool('tsx/dist/cli.mjs', ['bench/main.ts', ...args], shown),
  'bench:live': () => runTool('tsx/dist/cli.mjs', [...LOAD_FLAGS, 'bench/live/main.ts', ...args], shown),
};

process.exitCode = TASKS[task]() ? 0 : 1;
