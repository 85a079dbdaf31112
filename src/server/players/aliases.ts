import { randomInt } from 'node:crypto';
import { aliasBy } from '#api/made-up-alias.ts';
import { searchKey } from '#core/search-key.ts';
import type { Database } from '../database/database.ts';

export function madeUpAlias(): string {
  return aliasBy(randomInt);
}

/** "Phúc" is found by typing "phuc", and "Đức" by "duc". */
export function aliasKeyOf(alias: string): string {
  return searchKey(alias).normalize('NFC');
}

export async function setAlias(db: Database, playerId: string, alias: string): Promise<void> {
  await db
    .updateTable('players')
    .set({ alias, aliasKey: aliasKeyOf(alias) })
    .where('id', '=', playerId)
    .execute();
}
