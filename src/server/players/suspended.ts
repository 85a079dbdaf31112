import type { Database, Trx } from '../database/database.ts';

const storingFor = new WeakMap<Trx, Set<string>>();

export async function isSuspended(db: Database, id: string): Promise<boolean> {
  const player = await db.selectFrom('players').select('suspension').where('id', '=', id).executeTakeFirst();
  return typeof player?.suspension === 'string';
}

export function noteSuspended(trx: Trx, playerId: string): void {
  storingFor.set(trx, (storingFor.get(trx) ?? new Set<string>()).add(playerId));
}

/** What `makeRoom` saw in this transaction, so that storing a run needs no query to know it. */
export function isStoringForSuspended(trx: Trx, playerId: string): boolean {
  return storingFor.get(trx)?.has(playerId) ?? false;
}
