import type { Command } from 'commander';
import { countRight } from '#core/rules.ts';
import { checkRunFile, type RunRefusal } from '#games/check-run.ts';
import { CommandFailure } from './failure.ts';
import { printFigures } from './print.ts';
import { readInputFile } from './read-file.ts';

const REFUSALS: Record<RunRefusal, (detail?: string) => string> = {
  not_a_run: () => 'this is not a Deckade run record',
  newer_format: (version) => `the record has format version ${version}, which needs a newer Deckade`,
  invalid: (place) => `the run record is damaged at ${place}`,
  unknown_game: (game) => `there is no game named "${game}"`,
  unknown_rules: (version) => `this Deckade does not have version ${version} of the game's rules`,
  content_changed: () => 'the run record is damaged: its content does not match its hash and subject',
  impossible_action: (place) => `the run record is damaged: the rules refuse ${place}`,
  unfinished: () => 'the run is not finished',
  outcome_differs: (how) => `the recorded outcome is not the one that the actions give: ${how}`,
};

function readJson(path: string): unknown {
  const text = new TextDecoder().decode(readInputFile(path));
  if (text.trim() === '') throw new CommandFailure(`${path}: the file is empty.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new CommandFailure(`${path}: the run record is damaged or cut short: it is not valid JSON.`);
  }
}

function replay(path: string, { json }: { json?: boolean }): void {
  const checked = checkRunFile(readJson(path));
  if (!checked.ok) throw new CommandFailure(`${path}: ${REFUSALS[checked.code](checked.detail)}.`);
  const { record, outcome } = checked.value;
  const about = { game: record.game, subject: record.subject.title, localDate: record.localDate };
  const right = countRight(outcome.items);
  printFigures(
    json
      ? { id: record.id, ...about, ...outcome }
      : { ...about, score: outcome.score, right: `${right} of ${outcome.items.length}` },
    json,
  );
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('check a run record by playing its actions again, and print its outcome')
    .argument('<FILE>', 'a run downloaded from a results screen')
    .option('--json', 'print JSON')
    .action(replay);
}
