import { setImmediate as nextTurn } from 'node:timers/promises';
import { sharingPasses } from '#core/in-turn.ts';
import { isStorageFault, query, type Database, type Trx } from '../database/database.ts';
import { transactEach } from '../database/transact-each.ts';
import type { Services } from '../feature.ts';
import { noteSuspended } from '../players/suspended.ts';
import type { TrustedRun } from './keep.ts';
import type { RunTables } from './tables.ts';

// Storing a run only notes it here. Boards and figures cost as much as all the rest, and far less for many at once.

export interface ReceivedRun extends TrustedRun {
  change: number;
  receivedAt: number;
}

/** SQLite blocks the process, so requests get a turn after this much. */
const ONE_TURN = { runs: 24, bytes: 150_000 };
const MOST_TURNS = 200;

/** A player, and the last of their changes that is in this turn. */
type Share = [playerId: string, upTo: number];
type Row = RunTables['runs'] & RunTables['waitingRuns'];

async function addWaitingRun(trx: Trx, { playerId, record, isBuiltIn }: TrustedRun): Promise<void> {
  await query(
    trx,
    `insert into "waitingRuns" ("playerId", change, "isBuiltIn", bytes)
    select "playerId", change, ?, octet_length(record) from runs where id = ? and "playerId" = ?`,
    [Number(isBuiltIn), record.id, playerId],
  );
}

async function nextShares(db: Database): Promise<{ shares: Share[]; isLast: boolean }> {
  const rows = await query<{ playerId: string; change: number; bytes: number }>(
    db,
    `select "playerId", change, bytes from "waitingRuns" order by "playerId", change limit ${ONE_TURN.runs}`,
    [],
  );
  const shares = new Map<string, number>();
  let total = 0;
  for (const { playerId, change, bytes } of rows) {
    shares.set(playerId, change);
    if ((total += bytes) > ONE_TURN.bytes) break;
  }
  return { shares: [...shares], isLast: rows.length < ONE_TURN.runs && total <= ONE_TURN.bytes };
}

const forget = (db: Database, share: Share): Promise<unknown> =>
  query(db, 'delete from "waitingRuns" where "playerId" = ? and change <= ?', share);

async function follow({ hooks }: Services, trx: Trx, share: Share): Promise<void> {
  const [playerId] = share;
  // Locks the player, so that of two processes the second finds nothing left.
  const [player] = await query<{ suspension: string | null }>(
    trx,
    'update players set suspension = suspension where id = ? returning suspension',
    [playerId],
  );
  const rows = await query<Row>(
    trx,
    `select change, record, trust, "receivedAt", "isBuiltIn" from "waitingRuns" join runs using ("playerId", change)
    where "playerId" = ? and change <= ? order by change`,
    share,
  );
  await forget(trx, share);
  if (!player || rows.length === 0) return;
  if (player.suspension !== null) noteSuspended(trx, playerId);
  const runs = rows.map(({ change, record, trust, receivedAt, isBuiltIn }): ReceivedRun => ({
    playerId,
    change,
    record: JSON.parse(record) as TrustedRun['record'],
    standing: { trust },
    isBuiltIn: isBuiltIn === 1,
    receivedAt,
  }));
  for (const hook of hooks.runsFollowed) await hook(trx, playerId, runs);
}

/** A run that fails by itself is given up, since it would hold up everyone's. */
async function followOneByOne(services: Services, share: Share): Promise<void> {
  const { app, db } = services;
  const text = 'select change from "waitingRuns" where "playerId" = ? and change <= ? order by change';
  for (const { change } of await query<{ change: number }>(db, text, share)) {
    const one: Share = [share[0], change];
    for (const { error } of await transactEach(db, [one], (trx) => follow(services, trx, one))) {
      app.log.error({ err: error }, 'a run could not be brought to the boards and figures');
      await forget(db, one);
    }
  }
}

async function followInTurns(services: Services): Promise<void> {
  const { db } = services;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const { shares, isLast } = await nextShares(db);
    for (const { item } of await transactEach(db, shares, (trx, share) => follow(services, trx, share)))
      await followOneByOne(services, item);
    // What has come meanwhile waits for company.
    if (isLast) return;
    await nextTurn();
  }
}

const passes = new WeakMap<Database, () => Promise<void>>();

/** Follows all that wait by now. */
export function followWaitingRuns(services: Services): Promise<void> {
  const pass = passes.get(services.db) ?? sharingPasses(() => followInTurns(services));
  passes.set(services.db, pass);
  return pass();
}

/** Calls `hooks.runsFollowed` once for each run that is kept, in whichever process gets to it first. */
export function followKeptRuns(services: Services): void {
  services.hooks.runKept.push(addWaitingRun);
  services.sweep('every second', () => followWaitingRuns(services));
}

/** Call it before reading what boards hold. */
export async function followBeforeReading(services: Services): Promise<void> {
  try {
    await followWaitingRuns(services);
  } catch (error) {
    // A full disk can still be read.
    if (!isStorageFault(error)) throw error;
  }
}
