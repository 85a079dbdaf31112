import { CommanderError } from 'commander';
import { readEnvFile } from './env-file.ts';
import { CommandFailure, EXIT_WRONG_USE, oneLine } from './failure.ts';
import { program } from './program.ts';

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
