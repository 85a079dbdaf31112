import { setImmediate } from 'node:timers/promises';
import { utcDayAt } from '#core/calendar.ts';
import { groupBy } from '#core/lists.ts';
import { pendingWrites, query, transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import type { ReceivedRun } from '../runs/waiting.ts';
import { addShare, lockCounting, takeShares } from './shares.ts';
import type { FigureTables } from './tables.ts';
import { talliesOfRuns } from './tallies.ts';
import { firstDayKept, writeTotals, type Changes } from './totals.ts';

/** SQLite blocks the process, so requests get a turn after this much is withdrawn. */
const ONE_TURN = { shares: 8, totals: 150 };
const TURNS_A_SWEEP = 300;

const pendingChanges = pendingWrites<FigureTables['figureTotals']>();

/** Written once for all the players of a transaction. */
function changesIn(trx: Trx, nowMs: number): Changes {
  return pendingChanges(trx, (changes) => writeTotals(trx, changes, nowMs));
}

const dayOf = ({ record, receivedAt }: ReceivedRun): number => utcDayAt(Math.min(record.startedAt, receivedAt));

async function countRuns(trx: Trx, playerId: string, all: readonly ReceivedRun[], nowMs: number): Promise<void> {
  const counting = await lockCounting(trx, playerId);
  if (counting?.optedOut !== 0) return;
  const runs = all.filter((run) => run.change > counting.countedTo && dayOf(run) >= firstDayKept(nowMs));
  for (const [day, ofDay] of groupBy(runs, dayOf))
    await addShare(trx, changesIn(trx, nowMs), { id: randomId(), playerId, day }, talliesOfRuns(ofDay));
}

/** Brings new runs into the totals, and takes withdrawn ones out. */
export function rollUp({ db, hooks, now, sweep }: Services): void {
  hooks.runsFollowed.push((trx, playerId, runs) => countRuns(trx, playerId, runs, now()));

  async function withdrawSome(): Promise<boolean> {
    const text = `select id from "figureShares" where "playerId" is null and withdrawn = 1 limit ${ONE_TURN.shares}`;
    const withdrawn = await query<{ id: string }>(db, text, []);
    if (withdrawn.length === 0) return false;
    await transact(db, async (trx) => {
      const changes = changesIn(trx, now());
      for (const id of withdrawn.map((share) => share.id).toSorted())
        if (changes.size < ONE_TURN.totals) await takeShares(trx, changes, 'id = ?', [id]);
    });
    return true;
  }

  sweep('every five seconds', async () => {
    for (let turn = 0; turn < TURNS_A_SWEEP && (await withdrawSome()); turn++) await setImmediate();
  });
}
