// Puts the built app into the phone projects. Its arguments go to `deckade export`.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, runTool } from './set-up.js';

const SITE = join(ROOT, 'dist', 'phone');

export function syncPhones(args) {
  rmSync(SITE, { recursive: true, force: true });
  if (!run(process.execPath, ['bin/deckade.js', 'export', SITE, ...args])) return false;
  cpSync(join(ROOT, 'android', 'old-web-view.html'), join(SITE, 'old-web-view.html'));
  return run(process.execPath, ['scripts/phone-art.js']) && runTool('@capacitor/cli/bin/capacitor', ['sync']);
}
