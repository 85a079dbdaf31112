import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Found by walking up, since this file runs from `src/`, from `dist/` and from inside Vite's bundled config. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'bin', 'deckade.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('The deckade package is incomplete: bin/deckade.js is missing');
  return findRoot(dirname(folder));
}

export const PACKAGE_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

export const VERSION: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;

export const WEB_ROOT: string = join(PACKAGE_ROOT, 'dist', 'web');

/** Only a checkout has the set-up scripts. */
export const IS_CHECKOUT: boolean = existsSync(join(PACKAGE_ROOT, 'scripts', 'set-up.js'));
