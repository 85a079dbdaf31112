import type { Me } from '#api/players.ts';
import type { Trx } from '../database/database.ts';
import { randomId } from '../ids.ts';
import { aliasKeyOf, madeUpAlias } from './aliases.ts';

export async function addGuest(trx: Trx, now: number, alias = madeUpAlias()): Promise<Me> {
  const player: Me = { id: randomId(), alias, role: 'guest' };
  await trx
    .insertInto('players')
    .values({ ...player, aliasKey: aliasKeyOf(player.alias), createdAt: now, lastChange: 0, storedBytes: 0 })
    .execute();
  return player;
}
