import type { FastifyInstance } from 'fastify';
import type { LogEntry } from '#study/review-log.ts';
import type { Catalogue } from './blobs/catalogue.ts';
import type { Database, Trx } from './database/database.ts';
import type { Serve } from './http/serve.ts';
import type { LiveRun } from './live/live-run.ts';
import type { Room, Seat } from './live/room.ts';
import type { StoredRun } from './live/run-store.ts';
import type { Bus } from './news/bus.ts';
import type { TrustedRun } from './runs/keep.ts';
import type { ReceivedRun } from './runs/waiting.ts';
import type { Settings } from './settings.ts';
import type { Sweeps } from './sweeps.ts';

/** How one feature follows another without being known to it. Each runs in a transaction, and counts once. */
export interface Hooks {
  runKept: ((trx: Trx, run: TrustedRun) => Promise<void>)[];
  /** Within a second of `runKept`, for a player's runs together, with the player locked. The boards' comes first. */
  runsFollowed: ((trx: Trx, playerId: string, runs: readonly ReceivedRun[]) => Promise<void>)[];
  reviewsKept: ((trx: Trx, playerId: string, entries: readonly LogEntry[]) => Promise<void>)[];
  /** Once for each player and achievement. `atMs` is when it was earned, which a late sync leaves in the past. */
  achievementEarned: ((trx: Trx, earned: { playerId: string; achievement: string; atMs: number }) => Promise<void>)[];
  friendshipMade: ((trx: Trx, playerIds: readonly [string, string]) => Promise<void>)[];
  /** Before a player is deleted, for whatever the cascade cannot put right, such as a count. */
  playerLeaving: ((trx: Trx, playerId: string) => Promise<void>)[];
  liveRunEnded: ((trx: Trx, ended: { stored: StoredRun; seat: Seat; live: LiveRun }) => Promise<void>)[];
  /** When a room's round gets its results, with all its runs. */
  roundSettled: ((trx: Trx, room: Room, runs: readonly StoredRun[]) => Promise<void>)[];
}

/** All that a feature is given. */
export interface Services {
  app: FastifyInstance;
  settings: Settings;
  secret: string;
  /** Milliseconds since 1970. Tests set it. */
  now(): number;
  db: Database;
  bus: Bus;
  catalogue: Catalogue;
  hooks: Hooks;
  /** Each hears of whatever is logged as an error. */
  errorListeners: ((error: unknown) => void)[];
  serve: Serve;
  sweep: Sweeps['add'];
  /** No request or sweep is under way, and the database is not one that answers over the network. */
  isIdle(): boolean;
}

/** A folder of the server: its routes, its queries and its scheduled work. */
export type Feature = (services: Services) => void | Promise<void>;
