import type { Database, Trx } from '../database/database.ts';

const storingFor = new WeakMap<Trx, Set<string>>();

export async function isSuspended(db: Database, id: string): Promise<boolean> {
  const player = await db.selectFrom('players').select('suspension').where('id', '=', id).executeTakeFirst();
  return typeof player?.suspension === 'string';
}

export function noteSuspended(trx: Trx, playerId: string): void {
  storingFor.set(trx, (storingFor.get(trx) ?? new Set<string>()).add(playerId));
}

/** What was seen when this transaction locked the player, so that no query is needed to know it. */
export function isStoringForSuspended(trx: Trx, playerId: string): boolean {
  return storingFor.get(trx)?.has(playerId) ?? false;
}
