import type { GameTypes } from '#core/rules.ts';
import type { FinishedRun } from '#core/run-record.ts';

/** An achievement of one game: a figure to reach in a single run, or a number of different things over many. */
export type Feat<T extends GameTypes = GameTypes> = { id: string; goal: number } & (
  { figure(run: FinishedRun<T>): number } | { thing(run: FinishedRun<T>): string | undefined }
);

/** What XP and achievements need to know of a game. It is apart from `Game`, so that Home need not load any rules. */
export interface Feats<T extends GameTypes = GameTypes> {
  game: string;
  /** The share of answers that blind tapping gets right. */
  chance: number;
  /** The score of a very good run. */
  parScore: number;
  list: readonly Feat<T>[];
}
