import type { SelectQueryBuilder } from 'kysely';
import type { RunLink } from '#api/run-links.ts';
import { release } from '../blobs/holds.ts';
import type { Database, Trx } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import type { RunLinkRow } from './tables.ts';

/** What a link gives out of its run. The actions are no part of it, since they would tell the answers. */
export type Shared = Omit<RunLink, 'key' | 'expiresAt' | 'sharer' | 'isOwn'>;

export function linkOf({ key, expiresAt, shared }: RunLinkRow): Omit<RunLink, 'sharer' | 'isOwn'> {
  return { ...(JSON.parse(shared) as Shared), key, expiresAt };
}

export function openLinks(db: Database, now: number): SelectQueryBuilder<Tables, 'runLinks', RunLinkRow> {
  return db.selectFrom('runLinks').selectAll().where('expiresAt', '>', now);
}

export async function endLink(trx: Trx, { playerId, key }: Pick<RunLinkRow, 'playerId' | 'key'>): Promise<void> {
  await trx.deleteFrom('runLinks').where('playerId', '=', playerId).where('key', '=', key).execute();
  await release(trx, { playerId, purpose: `grant/${key}` });
}
