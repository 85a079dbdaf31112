import { transact, type Database, type Trx } from '../database/database.ts';
import { lockPlayer } from '../players/lock.ts';

/** Two players, from the side of the first. */
export interface Pair {
  playerId: string;
  otherId: string;
}

/** A transaction that has both players locked, so that what they do to each other at one moment happens in turn. */
export function betweenPlayers<Value>(db: Database, pair: Pair, work: (trx: Trx) => Promise<Value>): Promise<Value> {
  return transact(db, async (trx) => {
    for (const id of [pair.playerId, pair.otherId].toSorted()) await lockPlayer(trx, id);
    return work(trx);
  });
}

/** Deletes a link in both directions, and says whether there was one. */
export async function unlink(trx: Trx, table: 'friendships' | 'friendRequests', pair: Pair): Promise<boolean> {
  const both = [pair.playerId, pair.otherId];
  const { numDeletedRows } = await trx
    .deleteFrom(table)
    .where('playerId', 'in', both)
    .where('otherId', 'in', both)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
