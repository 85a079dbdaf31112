import { Command } from 'commander';
import { VERSION } from '#content/package-root.ts';
import { addAdmin } from './admin.ts';
import { addBackup } from './backup.ts';
import { addContent } from './content.ts';
import { addConvert } from './convert.ts';
import { addExport } from './export.ts';
import { addInspect } from './inspect.ts';
import { addReplay } from './replay.ts';
import { addRestore } from './restore.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

export const program = new Command('deckade')
  .description('A self-hosted, offline-first learning arcade.')
  .version(VERSION)
  .exitOverride();
for (const add of [
  addServe,
  addExport,
  addBackup,
  addRestore,
  addAdmin,
  addInspect,
  addConvert,
  addSimulate,
  addReplay,
  addContent,
])
  add(program);
