import Sqlite from 'better-sqlite3';
import { DAY_MS, utcDayAt, weekAt } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { randomFrom, seedFrom, type Random } from '#core/random.ts';
import { weeklyBest } from '#server/boards/cards.ts';
import { entriesOf } from '#server/boards/enter-run.ts';
import { compareBests, keyOf } from '#server/boards/keys.ts';
import type { Best } from '#server/boards/tables.ts';
import { openDatabase } from '#server/database/database.ts';
import { sha256 } from '#server/ids.ts';
import type { TrustedRun } from '#server/runs/keep.ts';

export const PLAYERS = 100_000;
export const RUNS_EACH = 10;
export const FRIENDS_EACH = 50;
/** The first players have that many friends. */
export const PLAYERS_WITH_FRIENDS = 1000;

/** In order, which is quick to insert, and spread over all ids, so that a later random one lands anywhere. */
export const idAt = (index: number, count: number): string =>
  Math.floor((index / count) * 2 ** 48)
    .toString(16)
    .padStart(12, '0')
    .padEnd(32, '5');

export const tokenOf = (player: number): string => `token-${player}`;

/** Oddyssey has few scores and so many ties; This or That has tens of thousands of standings. Each strains a rank. */
function madeUpRun(random: Random, number: number, themes: string[], nowMs: number): TrustedRun['record'] {
  const skill = (random.fraction() + random.fraction()) / 2;
  const [right, points] = [Math.round(skill * 30), Math.round(skill * 3000) + random.below(1000)];
  const [game, id, rank, division] =
    number < 7
      ? ['oddyssey', random.pick(themes), [Math.round(skill * 60)], ['standard']]
      : ['this-or-that', `electrical/${random.between(1, 3)}`, [right, points], []];
  const outcome = { score: rank.at(-1), rank, division, timeFactor: 1, items: [] };
  const startedAt = nowMs - random.below(60 * DAY_MS);
  return { game, rulesVersion: 1, subject: { id }, startedAt, outcome } as unknown as TrustedRun['record'];
}

export const inserterFor =
  (sqlite: Sqlite.Database) =>
  (table: string, columns: string): Sqlite.Statement =>
    sqlite.prepare(`insert into ${table} (${columns}) values (${columns.replace(/\w+/g, '?')})`);

function fill(sqlite: Sqlite.Database, themes: string[], nowMs: number): void {
  const into = inserterFor(sqlite);
  const players = into('players', 'id, alias, aliasKey, role, createdAt, lastChange, storedBytes');
  const devices = into('devices', 'id, playerId, createdAt');
  const runs = into('runs', 'id, playerId, change, game, seed, trust, receivedAt, record');
  const bests = into('boardBests', 'playerId, week, board, standing, at, score, correct, asked, trust');
  const streaks = into('streaks', 'playerId, lastDay, days');
  const folded = into('progressCursors', 'playerId, change');
  const counted = into('figurePlayers', 'playerId, countedTo, optedOut');
  const friendships = into('friendships', 'playerId, otherId, createdAt');
  const random = randomFrom(seedFrom('bench'), 'server');
  const trust = 'replay-checked';

  for (const player of range(PLAYERS)) {
    const playerId = idAt(player, PLAYERS);
    players.run(playerId, `Player ${player}`, `player ${player}`, 'guest', nowMs, RUNS_EACH, 0);
    folded.run(playerId, RUNS_EACH);
    counted.run(playerId, RUNS_EACH, 0);
    devices.run(sha256(tokenOf(player)), playerId, nowMs);
    streaks.run(playerId, utcDayAt(nowMs) - 1, random.between(1, 30));
    const own = new Map<string, Best>([['', weeklyBest(weekAt(nowMs), random.between(1, 500), nowMs - player)]]);
    for (const number of range(RUNS_EACH)) {
      const record = madeUpRun(random, number, themes, nowMs);
      const id = idAt(player * RUNS_EACH + number, PLAYERS * RUNS_EACH);
      // Nothing that is measured reads an old run's record, and a million would fill gigabytes.
      runs.run(id, playerId, number + 1, record.game, id, trust, nowMs, '{}');
      for (const entry of entriesOf({ record, standing: { trust } }, nowMs)) {
        const before = own.get(keyOf(entry));
        if (!before || compareBests(entry, before) < 0) own.set(keyOf(entry), entry);
      }
    }
    for (const { week, board, standing, at, score } of own.values())
      bests.run(playerId, week, board, standing, at, score, 0, 0, trust);
    for (const friend of range(player < PLAYERS_WITH_FRIENDS ? FRIENDS_EACH : 0))
      friendships.run(playerId, idAt(player + (friend + 1) * PLAYERS_WITH_FRIENDS, PLAYERS), nowMs);
  }
}

/** Writes a busy server's database directly, since a million uploads would take an hour. */
export async function seedDatabase(
  path: string,
  themes: string[],
  nowMs: number,
  fillMore?: (sqlite: Sqlite.Database) => void,
): Promise<void> {
  await (await openDatabase(path)).destroy();
  const sqlite = new Sqlite(path);
  sqlite.exec('pragma journal_mode = memory; pragma foreign_keys = off; pragma cache_size = -500000; begin');
  const indexes = sqlite
    .prepare<[], { name: string; sql: string }>(`select name, sql from sqlite_master where type = 'index' and sql > ''`)
    .all();
  for (const { name } of indexes) sqlite.exec(`drop index "${name}"`);
  fill(sqlite, themes, nowMs);
  fillMore?.(sqlite);
  for (const { sql } of indexes) sqlite.exec(sql);
  sqlite.exec(`insert into boardCounts (week, board, standing, players)
    select week, board, standing, count(*) from boardBests group by week, board, standing; commit`);
  sqlite.close();
}
