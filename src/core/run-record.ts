import type { LocalDate } from './calendar.ts';
import type { RunOutcome, TimedAction } from './driver.ts';
import type { Seed } from './random.ts';
import type { GameTypes, Subject } from './rules.ts';

export const RUN_FORMAT = 'deckade-run';
export const RUN_FORMAT_VERSION = 1;

export const ORIGIN_KINDS = ['challenge', 'link', 'room'] as const;

/** Where a deal came from, when the player's own device did not choose it. */
export interface Origin {
  kind: (typeof ORIGIN_KINDS)[number];
  id: string;
}

/** A run without its log: all that history, boards and progress need. */
export interface RunHeader<T extends GameTypes = GameTypes> {
  format: typeof RUN_FORMAT;
  version: typeof RUN_FORMAT_VERSION;
  id: string;
  game: string;
  rulesVersion: number;
  /** Names the immutable snapshot of what the run could deal. */
  contentHash: string;
  subject: Subject;
  seed: Seed;
  options: T['options'];
  origin?: Origin;
  /** Milliseconds since 1970, on the player's clock. */
  startedAt: number;
  /** The player's own date when the run started. */
  localDate: LocalDate;
  /** The player's time zone then. Missing where the server kept the clock. */
  minutesAheadOfUtc?: number;
  /** The language that the app was in. */
  language?: string;
  /** How far the run's clock has come. */
  clockMs: number;
  /** Missing while the run can still be resumed. */
  outcome?: RunOutcome<T['summary']>;
}

export type FinishedRun<T extends GameTypes = GameTypes> = RunHeader<T> & { outcome: RunOutcome<T['summary']> };

/** The unit of history, resuming, upload, replay and sync. */
export interface RunRecord<T extends GameTypes = GameTypes> extends RunHeader<T> {
  actions: TimedAction<T>[];
}

/** A record with its snapshot embedded, which replays anywhere. */
export interface RunFile<T extends GameTypes = GameTypes> extends RunRecord<T> {
  content: T['content'];
}

export function isFinished<T extends GameTypes>(run: RunHeader<T>): run is FinishedRun<T> {
  return run.outcome !== undefined;
}
