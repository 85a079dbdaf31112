import { sql } from 'kysely';
import { ok, refuse, type Result } from '#core/result.ts';
import { query, type Trx } from '../database/database.ts';
import type { Settings } from '../settings.ts';
import { noteSuspended } from './suspended.ts';

const BYTES_IN_MB = 1024 * 1024;

async function countStoredBytes(trx: Trx, playerId: string): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select (select coalesce(sum(size), 0) from blobs where hash in (select hash from holds where "playerId" = ${playerId}))
      + (select coalesce(sum(length(record)), 0) from runs where "playerId" = ${playerId})
      + (select coalesce(sum(length(body)), 0) from documents where "playerId" = ${playerId}) as bytes`.execute(trx);
  return rows[0]?.bytes ?? 0;
}

/**
 * The first step of storing anything for a player. It holds them to their quota, and gives the first of the numbers
 * that it set aside for their changes. It also locks their row, so changes commit in the order of their numbers.
 */
export async function makeRoom(
  trx: Trx,
  { QUOTA_MB }: Pick<Settings, 'QUOTA_MB'>,
  playerId: string,
  { bytes, changes }: { bytes: number; changes: number },
): Promise<Result<number, 'quota_full' | 'unauthorized'>> {
  const [player] = await query<{ lastChange: number; storedBytes: number; suspension: string | null }>(
    trx,
    `update players set "lastChange" = "lastChange" + ?, "storedBytes" = "storedBytes" + ?
    where id = ? returning "lastChange", "storedBytes", suspension`,
    [changes, bytes, playerId],
  );
  if (!player) return refuse('unauthorized');
  if (player.suspension !== null) noteSuspended(trx, playerId);
  if (bytes > 0 && player.storedBytes > QUOTA_MB * BYTES_IN_MB) {
    const stored = await countStoredBytes(trx, playerId);
    const fits = stored + bytes <= QUOTA_MB * BYTES_IN_MB;
    await trx
      .updateTable('players')
      .set({ storedBytes: fits ? stored + bytes : stored })
      .where('id', '=', playerId)
      .execute();
    if (!fits) return refuse('quota_full', `${QUOTA_MB} MB`);
  }
  return ok(player.lastChange - changes + 1);
}
