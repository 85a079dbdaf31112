import { setImmediate } from 'node:timers/promises';
import { utcDayAt } from '#core/calendar.ts';
import type { FinishedRun, RunRecord } from '#core/run-record.ts';
import { isBuiltInContent } from '../blobs/built-in.ts';
import { afterCommit, query, transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import { addShare, lockCounting, takeShares } from './shares.ts';
import { talliesOfRun } from './tallies.ts';
import { firstDayKept, writeTotals, type Changes } from './totals.ts';

/** SQLite blocks the process, so requests get a turn after this much. */
const ONE_TURN = { runs: 8, totals: 150 };
const PLAYERS_SEARCHED = 500;
const TURNS_A_SWEEP = 300;

interface StoredRun {
  change: number;
  receivedAt: number;
  record: string;
}

/** Counts the player's runs until the turn is full. Tells how many, and whether that was the last of them. */
async function countRuns(trx: Trx, changes: Changes, playerId: string, most: number, nowMs: number) {
  const counting = await lockCounting(trx, playerId);
  if (counting?.optedOut !== 0) return { runs: 0, isDone: true };
  let { countedTo } = counting;
  let runs = 0;
  let isDone = false;
  while (runs < most && changes.size < ONE_TURN.totals) {
    const [run] = await query<StoredRun>(
      trx,
      `select change, "receivedAt", record from runs where "playerId" = ? and change > ? and trust != 'practice'
      order by change limit 1`,
      [playerId, countedTo],
    );
    isDone = !run;
    if (!run) break;
    [countedTo, runs] = [run.change, runs + 1];
    const record = JSON.parse(run.record) as RunRecord & FinishedRun;
    const day = utcDayAt(Math.min(record.startedAt, run.receivedAt));
    if (day >= firstDayKept(nowMs))
      await addShare(
        trx,
        changes,
        { id: randomId(), playerId, day },
        talliesOfRun(record, await isBuiltInContent(trx, record)),
      );
  }
  await query(trx, 'update "figurePlayers" set "countedTo" = ? where "playerId" = ?', [countedTo, playerId]);
  return { runs, isDone };
}

/** Brings new runs into the totals, and takes withdrawn ones out. Storing a run only notes its player in memory. */
export function rollUp({ db, hooks, now, sweep }: Services): void {
  const waiting = new Set<string>();
  let searchedTo = '';
  hooks.runKept.push(async (trx, { playerId }) => afterCommit(trx, () => waiting.add(playerId)));

  /** Goes round all players, a page at a time, for the runs that a process had noted when it stopped. */
  async function searchOn(): Promise<void> {
    const page = await query<{ id: string; isBehind: number }>(
      db,
      `select id, case when coalesce("optedOut", 0) = 0 and exists (select 1 from runs
        where runs."playerId" = players.id and change > coalesce("countedTo", 0) and trust != 'practice'
      ) then 1 else 0 end as "isBehind"
      from players left join "figurePlayers" on "playerId" = id where id > ? order by id limit ${PLAYERS_SEARCHED}`,
      [searchedTo],
    );
    for (const { id, isBehind } of page) if (isBehind) waiting.add(id);
    searchedTo = page[PLAYERS_SEARCHED - 1]?.id ?? '';
  }

  async function countSome(): Promise<boolean> {
    const players: string[] = [];
    for (const id of waiting) if (players.push(id) === ONE_TURN.runs) break;
    if (players.length === 0) return false;
    await transact(db, async (trx) => {
      const changes: Changes = new Map();
      let room = ONE_TURN.runs;
      // In one order, so that two processes cannot deadlock.
      for (const playerId of players.toSorted()) {
        if (room === 0 || changes.size >= ONE_TURN.totals) break;
        waiting.delete(playerId);
        const { runs, isDone } = await countRuns(trx, changes, playerId, room, now());
        if (!isDone) waiting.add(playerId);
        room -= runs;
      }
      await writeTotals(trx, changes, now());
    });
    return true;
  }

  async function withdrawSome(): Promise<boolean> {
    const text = `select id from "figureShares" where "playerId" is null and withdrawn = 1 limit ${ONE_TURN.runs}`;
    const withdrawn = await query<{ id: string }>(db, text, []);
    if (withdrawn.length === 0) return false;
    await transact(db, async (trx) => {
      const changes: Changes = new Map();
      for (const id of withdrawn.map((share) => share.id).toSorted())
        if (changes.size < ONE_TURN.totals) await takeShares(trx, changes, 'id = ?', [id]);
      await writeTotals(trx, changes, now());
    });
    return true;
  }

  sweep('every five seconds', async () => {
    await searchOn();
    for (const step of [withdrawSome, countSome])
      for (let turn = 0; turn < TURNS_A_SWEEP && (await step()); turn++) await setImmediate();
  });
}
