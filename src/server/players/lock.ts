import type { Me } from '#api/players.ts';
import type { Trx } from '../database/database.ts';

/** Locks the player's row, so that changes to one account happen in turn. Undefined once they are deleted. */
export function lockPlayer(trx: Trx, id: string): Promise<Me | undefined> {
  return trx
    .updateTable('players')
    .set(({ ref }) => ({ role: ref('role') }))
    .where('id', '=', id)
    .returning(['id', 'alias', 'role'])
    .executeTakeFirst();
}
