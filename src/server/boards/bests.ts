import { compareText } from '#core/lists.ts';
import { pendingWrites, query, type Trx } from '../database/database.ts';
import { keyOf } from './keys.ts';
import type { Best, BoardId, BoardTables } from './tables.ts';

type Count = BoardTables['boardCounts'];

const pendingCounts = pendingWrites<Count>();

async function writeCounts(trx: Trx, pending: Map<string, Count>): Promise<void> {
  const inOrder = [...pending].filter(([, { players }]) => players !== 0).toSorted(([a], [b]) => compareText(a, b));
  for (const [, { week, board, standing, players }] of inOrder) {
    const key = [week, board, standing];
    await query(
      trx,
      `insert into "boardCounts" (week, board, standing, players) values (?, ?, ?, ?)
      on conflict (week, board, standing) do update set players = "boardCounts".players + excluded.players`,
      [...key, players],
    );
    if (players < 0)
      await query(trx, 'delete from "boardCounts" where week = ? and board = ? and standing = ? and players = 0', key);
  }
}

/** Players share these rows. Each transaction writes them last and in one order, so no two can deadlock. */
function count(trx: Trx, { week, board, standing }: Best, change: 1 | -1): void {
  const pending = pendingCounts(trx, (counts) => writeCounts(trx, counts));
  const key = `${keyOf({ week, board })} ${standing}`;
  pending.set(key, { week, board, standing, players: (pending.get(key)?.players ?? 0) + change });
}

export async function bestOn(trx: Trx, playerId: string, { week, board }: BoardId): Promise<Best | undefined> {
  const text = 'select * from "boardBests" where "playerId" = ? and week = ? and board = ?';
  return (await query<Best>(trx, text, [playerId, week, board]))[0];
}

export function bestsOf(trx: Trx, playerId: string): Promise<Best[]> {
  return trx.selectFrom('boardBests').selectAll().where('playerId', '=', playerId).execute();
}

/** Replaces or removes a player's row on one board. The player must be locked. */
export async function replaceBest(trx: Trx, playerId: string, before?: Best, after?: Best): Promise<void> {
  if (before) count(trx, before, -1);
  if (after) {
    count(trx, after, 1);
    const { week, board, standing, at, score, correct, asked, trust } = after;
    await query(
      trx,
      `insert into "boardBests" ("playerId", week, board, standing, at, score, correct, asked, trust)
      values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict ("playerId", week, board) do update
      set standing = excluded.standing, at = excluded.at, score = excluded.score, correct = excluded.correct,
        asked = excluded.asked, trust = excluded.trust`,
      [playerId, week, board, standing, at, score, correct, asked, trust],
    );
  } else if (before) {
    await trx
      .deleteFrom('boardBests')
      .where((where) => where.and({ playerId, week: before.week, board: before.board }))
      .execute();
  }
}

/** The player must be locked. */
export async function takeOffBoards(trx: Trx, playerId: string): Promise<void> {
  for (const best of await bestsOf(trx, playerId)) await replaceBest(trx, playerId, best);
}

/** The rows themselves go with the player. */
export async function uncountPlayer(trx: Trx, playerId: string): Promise<void> {
  for (const best of await bestsOf(trx, playerId)) count(trx, best, -1);
}
