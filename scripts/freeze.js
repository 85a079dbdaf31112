// Writes the samples of this version into frozen/VERSION. They are made aside, so a failure changes nothing.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fail, runTool } from './set-up.js';

export function freeze(args) {
  const folder = join('frozen', JSON.parse(readFileSync('package.json', 'utf8')).version);
  if (existsSync(folder) && !args.includes('--overwrite'))
    fail(`${folder} exists. Raise the version in package.json, or add --overwrite if this one was never released.`);

  const scratch = mkdtempSync(join(tmpdir(), 'deckade-'));
  const options = { stdio: 'inherit', env: { ...process.env, FREEZE_INTO: scratch, TEST_DATABASE_URL: '' } };
  const isMade =
    runTool('vitest/vitest.mjs', ['run', '--config', 'src/frozen/testing/vitest.config.ts'], options) &&
    runTool('@playwright/test/cli.js', ['test', '--config', 'e2e/freeze'], options);
  if (isMade) {
    rmSync(folder, { recursive: true, force: true });
    cpSync(scratch, folder, { recursive: true });
    console.log(`Wrote ${folder}.`);
  }
  rmSync(scratch, { recursive: true });
  return isMade;
}
