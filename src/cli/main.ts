import { Command, CommanderError } from 'commander';
import { addAdmin } from './admin.ts';
import { addBackup } from './backup.ts';
import { addContent } from './content.ts';
import { addConvert } from './convert.ts';
import { readEnvFile } from './env-file.ts';
import { addExport } from './export.ts';
import { CommandFailure, EXIT_WRONG_USE, oneLine } from './failure.ts';
import { addInspect } from './inspect.ts';
import { addReplay } from './replay.ts';
import { addRestore } from './restore.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

const program = new Command('deckade').description('A self-hosted, offline-first learning arcade.').exitOverride();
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

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  readEnvFile();
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USE;
  } else if (error instanceof CommandFailure) {
    console.error(`deckade: ${oneLine(error.message)}`);
    process.exitCode = error.exitCode;
  } else {
    throw error;
  }
}
