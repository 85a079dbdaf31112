import { existsSync } from 'node:fs';

// Only a checkout has the set-up scripts. An installed package comes built.
const setUp = new URL('../scripts/set-up.js', import.meta.url);
if (existsSync(setUp)) {
  const { ensureBuilt } = await import(setUp.href);
  const needsApp = ['serve', 'export'].includes(process.argv[2]) && !process.argv.includes('--help');
  ensureBuilt(needsApp ? ['cli', 'web'] : ['cli']);
}

await import('../dist/cli/main.js');
