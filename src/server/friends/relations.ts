import type { Database } from '../database/database.ts';

/** But for those who are suspended. */
export async function friendIdsOf(db: Database, playerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('friendships')
    .innerJoin('players', 'players.id', 'otherId')
    .select('otherId')
    .where('playerId', '=', playerId)
    .where('suspension', 'is', null)
    .execute();
  return rows.map(({ otherId }) => otherId);
}

/** Those whom this player has blocked. */
export async function blockedBy(db: Database, playerId: string): Promise<string[]> {
  const rows = await db.selectFrom('blocks').select('otherId').where('playerId', '=', playerId).execute();
  return rows.map(({ otherId }) => otherId);
}

/** Those whom this player has blocked, and those who have blocked them. Neither side sees the other. */
export async function hiddenFrom(db: Database, playerId: string): Promise<string[]> {
  const blockers = await db.selectFrom('blocks').select('playerId').where('otherId', '=', playerId).execute();
  return [...(await blockedBy(db, playerId)), ...blockers.map((block) => block.playerId)];
}
