import { setImmediate } from 'node:timers/promises';
import { sumDeeds } from '#progress/days.ts';
import { deedOfFact, type Fact } from '#progress/deeds.ts';
import { progressOf, type Progress } from '#progress/progress.ts';
import { query, transact, type Database, type Trx } from '../database/database.ts';
import { transactEach } from '../database/transact-each.ts';
import type { Services } from '../feature.ts';
import { deedsBetween, readSums, storeDeeds } from './days.ts';
import { gatherFacts, readFacts } from './facts.ts';

/** SQLite blocks the process while it reads, so requests get a turn after this many. */
const CHANGES_AT_A_TIME = 100;
/** Other players get a turn after this many. */
const TURNS_AT_A_TIME = 10;
/** They share a turn. */
export const PLAYERS_AT_A_TIME = 10;

export interface Fold {
  /** Whether friends or wins may have changed. */
  withFacts?: boolean;
  /** Whether earlier turns may have stored what is not awarded yet. */
  isResumed?: boolean;
}

export async function readProgress(db: Database, playerId: string): Promise<Progress & { facts: Fact[] }> {
  const facts = await readFacts(db, playerId);
  return { ...progressOf([...(await readSums(db, playerId)), ...sumDeeds(facts.map(deedOfFact))]), facts };
}

/** Makes the player's other folds, uploads and deletion wait. Gives their last change, unless they are gone. */
export async function lockChanges(trx: Trx, playerId: string): Promise<number | undefined> {
  const [player] = await query<{ lastChange: number }>(
    trx,
    'update players set "lastChange" = "lastChange" where id = ? returning "lastChange"',
    [playerId],
  );
  return player?.lastChange;
}

/** Tells the hook of each achievement that is new. Lock the player first. */
export async function award({ hooks, now }: Services, trx: Trx, playerId: string): Promise<void> {
  const { earned } = await readProgress(trx, playerId);
  const told = await query<{ achievement: string }>(trx, 'select achievement from achievements where "playerId" = ?', [
    playerId,
  ]);
  for (const [achievement, { atMs }] of Object.entries(earned)) {
    if (told.some((row) => row.achievement === achievement)) continue;
    const row = { playerId, achievement, atMs: Math.min(atMs, now()) };
    await trx.insertInto('achievements').values(row).execute();
    for (const hook of hooks.achievementEarned) await hook(trx, row);
  }
}

/** Tells whether more is waiting. Awarding reads all of a player's days, so only the last turn of a long fold does. */
async function foldSome(
  services: Services,
  trx: Trx,
  playerId: string,
  { withFacts, isResumed }: Fold,
  mostChanges = CHANGES_AT_A_TIME,
): Promise<boolean> {
  const lastChange = await lockChanges(trx, playerId);
  if (lastChange === undefined) return false;
  const [cursor] = await query<{ change: number }>(trx, 'select change from "progressCursors" where "playerId" = ?', [
    playerId,
  ]);
  const after = cursor?.change ?? 0;
  const upTo = Math.min(lastChange, after + mostChanges);
  const hasDeeds = await storeDeeds(trx, playerId, await deedsBetween(trx, playerId, after, upTo), services.now());
  const hasFacts = withFacts && (await gatherFacts(trx, playerId, services.now()));
  await query(
    trx,
    `insert into "progressCursors" ("playerId", change) values (?, ?)
    on conflict ("playerId") do update set change = excluded.change`,
    [playerId, upTo],
  );
  if (upTo < lastChange) return true;
  if (hasDeeds || hasFacts || isResumed) await award(services, trx, playerId);
  return false;
}

/**
 * Takes in what the player has stored since the last time, and tells whether it came to the end.
 * It is safe to repeat, in any number of processes.
 */
export async function foldPlayer(services: Services, playerId: string, fold: Fold): Promise<boolean> {
  for (let turn = 0; turn < TURNS_AT_A_TIME; turn++) {
    const asked = turn === 0 ? fold : { isResumed: true };
    if (!(await transact(services.db, (trx) => foldSome(services, trx, playerId, asked)))) return true;
    await setImmediate();
  }
  return false;
}

/** Takes in a few changes of each player in one commit, which for most is all. Gives those who have more. */
export async function foldPlayers(services: Services, folds: readonly [string, Fold][]): Promise<Set<string>> {
  const unfinished = new Set<string>();
  const failures = await transactEach(services.db, folds, async (trx, [playerId, fold]) => {
    if (await foldSome(services, trx, playerId, fold, CHANGES_AT_A_TIME / PLAYERS_AT_A_TIME)) unfinished.add(playerId);
  });
  for (const { error } of failures) services.app.log.error({ err: error }, "a player's progress could not be counted");
  return unfinished;
}

/** Players with changes that no fold has seen, as after a crash. */
export async function playersBehind(db: Database): Promise<string[]> {
  const rows = await query<{ id: string }>(
    db,
    `select id from players left join "progressCursors" on "playerId" = id where "lastChange" > coalesce(change, 0)`,
    [],
  );
  return rows.map(({ id }) => id);
}
