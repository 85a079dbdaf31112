import { afterCommit, type Database, type Trx } from '../database/database.ts';
import type { Bus } from '../news/bus.ts';
import { tell } from '../news/tell.ts';

/** Those in whose feed any of these players is. */
export async function readersOf(db: Database, playerIds: readonly string[]): Promise<string[]> {
  if (playerIds.length === 0) return [];
  const rows = await db
    .selectFrom('friendships')
    .leftJoin('feedOptOuts', 'feedOptOuts.playerId', 'friendships.playerId')
    .select('otherId')
    .where('friendships.playerId', 'in', playerIds)
    .where('feedOptOuts.playerId', 'is', null)
    .execute();
  return [...new Set(rows.map(({ otherId }) => otherId))];
}

/** Says that these players' entries have changed, to whoever can see them now. */
export async function tellReaders(bus: Bus, trx: Trx, playerIds: readonly string[]): Promise<void> {
  const readers = await readersOf(trx, playerIds);
  afterCommit(trx, () => readers.forEach((id) => tell(bus, id, { type: 'feed' })));
}
