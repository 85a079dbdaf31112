import { Argument, type Command } from 'commander';
import { contentOnDisk } from '#content/source.ts';
import { sum } from '#core/lists.ts';
import { countRight } from '#core/rules.ts';
import type { Game } from '#games/game.ts';
import { playSeries } from '#games/play-bot.ts';
import { gameById, GAMES } from '#games/registry.ts';
import { numberIn } from './arguments.ts';
import { readDeckFile } from './deck-file.ts';
import { CommandFailure, EXIT_FAILED, EXIT_WRONG_USE } from './failure.ts';
import { printFigures } from './print.ts';

interface Flags {
  accuracy: number;
  pace: number;
  seeds: number;
  firstSeed: number;
  level?: string;
  relaxed?: boolean;
  deck?: string;
  json?: boolean;
}

async function simulate(
  gameId: string,
  { accuracy, pace, seeds, firstSeed, level, relaxed = false, ...flags }: Flags,
): Promise<void> {
  const game = gameById(gameId) as Game;
  const deck = flags.deck === undefined ? undefined : { id: 'file', ...(await readDeckFile(flags.deck)) };
  const prepared = game.simulation.prepare(contentOnDisk(), { level, relaxed, deck });
  if (!prepared.ok)
    throw new CommandFailure(
      prepared.detail ?? prepared.code,
      prepared.code === 'deck_does_not_fit' ? EXIT_FAILED : EXIT_WRONG_USE,
    );
  const outcomes = playSeries(
    game,
    { ...prepared.value, firstSeed, seeds },
    { accuracy, paceMs: Math.round(pace * 1000) },
  );
  const mean = (figures: number[]): number => Math.round((100 * sum(figures)) / seeds) / 100;
  printFigures(
    {
      game: gameId,
      accuracy,
      pace,
      firstSeed,
      runs: outcomes.length,
      meanScore: mean(outcomes.map(({ score }) => score)),
      meanRight: mean(outcomes.map(({ items }) => countRight(items))),
      ...game.simulation.report?.(outcomes),
    },
    flags.json,
  );
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('let a bot play a game many times')
    .addArgument(new Argument('<GAME>', 'the game').choices(GAMES.map(({ rules }) => rules.id)))
    .option('--accuracy <P>', 'the chance of a right answer, from 0 to 1', numberIn(0, 1, 'any'), 0.7)
    .option('--pace <SECONDS>', 'the time from one answer to the next', numberIn(0.01, 3600, 'any'), 5)
    .option('--seeds <N>', 'how many runs', numberIn(1, 100_000, 'whole'), 200)
    .option('--first-seed <S>', 'the number of the first seed', numberIn(0, 1e15, 'whole'), 1)
    .option('--level <L>', "the level, mode, theme or date; see the game's page in docs/")
    .option('--relaxed', 'Relaxed mode, in a game that has it')
    .option('--deck <FILE>', 'play on this deck, not on built-in content')
    .option('--json', 'print JSON')
    .action(simulate);
}
