import type { Visit } from '#api/figures.ts';
import { utcDayAt } from '#core/calendar.ts';
import { query, rowsWritten, type Trx } from '../database/database.ts';
import { sha256 } from '../ids.ts';
import type { FigureTables } from './tables.ts';
import { talliesOfVisit, type Tallies } from './tallies.ts';
import { gather, writeTotals, type Changes } from './totals.ts';

type Share = FigureTables['figureShares'];

/** Locks the player's row among the figures, so that counting and withdrawing take turns. Undefined if they are gone. */
export async function lockCounting(trx: Trx, playerId: string): Promise<FigureTables['figurePlayers'] | undefined> {
  const [row] = await query<FigureTables['figurePlayers']>(
    trx,
    `insert into "figurePlayers" ("playerId", "countedTo", "optedOut") select id, 0, 0 from players where id = ?
    on conflict ("playerId") do update set "optedOut" = "figurePlayers"."optedOut" returning *`,
    [playerId],
  );
  return row;
}

export async function addShare(
  trx: Trx,
  changes: Changes,
  { id, playerId, day }: Pick<Share, 'id' | 'playerId' | 'day'>,
  tallies: Tallies,
): Promise<void> {
  const added = await rowsWritten(
    trx,
    `insert into "figureShares" (id, "playerId", withdrawn, day, tallies) values (?, ?, 0, ?, ?)
    on conflict do nothing`,
    [id, playerId, day, JSON.stringify(tallies)],
  );
  if (added > 0) gather(changes, day, tallies, 1);
}

/** Deletes the shares that a condition names, and gathers their undoing. Gives their days. */
export async function takeShares(trx: Trx, changes: Changes, condition: string, values: unknown[]): Promise<number[]> {
  const taken = await query<Share>(trx, `delete from "figureShares" where ${condition} returning day, tallies`, values);
  for (const { day, tallies } of taken) gather(changes, day, JSON.parse(tallies) as Tallies, -1);
  return taken.map(({ day }) => day);
}

/** The shares lose their player at once. A sweep takes them out of the totals, since there may be thousands. */
export async function optOut(trx: Trx, playerId: string): Promise<void> {
  if ((await lockCounting(trx, playerId))?.optedOut !== 0) return;
  await trx.updateTable('figurePlayers').set({ optedOut: 1 }).where('playerId', '=', playerId).execute();
  await trx
    .updateTable('figureShares')
    .set({ playerId: null, withdrawn: 1 })
    .where('playerId', '=', playerId)
    .execute();
}

/** The runs that the server has by now stay out. */
export async function optIn(trx: Trx, playerId: string): Promise<void> {
  await query(
    trx,
    `update "figurePlayers" set "optedOut" = 0, "countedTo" = (select "lastChange" from players where id = "playerId")
    where "playerId" = ? and "optedOut" = 1`,
    [playerId],
  );
}

/** False if the player has opted out. A visit that began without an account becomes the player's. */
export async function countVisit(trx: Trx, visit: Visit, playerId: string | null, nowMs: number): Promise<boolean> {
  if (playerId !== null && (await lockCounting(trx, playerId))?.optedOut !== 0) return false;
  const id = sha256(visit.id);
  const changes: Changes = new Map();
  const isTheirs = 'id = ? and withdrawn = 0 and ("playerId" is null or "playerId" = ?)';
  const [day = utcDayAt(nowMs)] = await takeShares(trx, changes, isTheirs, [id, playerId]);
  await addShare(trx, changes, { id, playerId, day }, talliesOfVisit(visit));
  await writeTotals(trx, changes, nowMs);
  return true;
}
