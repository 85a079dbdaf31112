import { chunks } from '#core/lists.ts';
import type { Database } from '../database/database.ts';

/** An upload lasts a day. Anyone who knows the key of a grant may read what it holds. */
export type Purpose = 'upload' | 'runs' | `document/${string}` | `grant/${string}` | `room/${string}`;

export interface Hold {
  playerId: string;
  purpose: Purpose;
}

export const HASHES_A_QUERY = 500;

export async function addBlob(db: Database, hash: string, bytes: Uint8Array): Promise<void> {
  await db
    .insertInto('blobs')
    .values({ hash, size: bytes.length, bytes })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Checks nobody's right to it. */
export async function readBlob(db: Database, hash: string): Promise<Uint8Array | undefined> {
  return (await db.selectFrom('blobs').select('bytes').where('hash', '=', hash).executeTakeFirst())?.bytes;
}

/** Those that are neither the player's own nor built in. */
export async function missingBlobs(db: Database, playerId: string, hashes: readonly string[]): Promise<string[]> {
  const missing = new Set(hashes);
  for (const some of chunks(hashes, HASHES_A_QUERY)) {
    const known = await db
      .selectFrom('holds')
      .select('hash')
      .where('hash', 'in', some)
      .where('playerId', '=', playerId)
      .union(db.selectFrom('builtIn').select('hash').where('hash', 'in', some))
      .execute();
    for (const { hash } of known) missing.delete(hash);
  }
  return [...missing];
}

/** Checks nobody's right to them: ask `missingBlobs` first about hashes that a client names. */
export async function hold(
  db: Database,
  { playerId, purpose }: Hold,
  hashes: readonly string[],
  now: number,
): Promise<void> {
  for (const some of chunks([...new Set(hashes)], HASHES_A_QUERY)) {
    await db
      .insertInto('holds')
      .values(some.map((hash) => ({ playerId, purpose, hash, createdAt: now })))
      .onConflict((conflict) => conflict.columns(['playerId', 'purpose', 'hash']).doUpdateSet({ createdAt: now }))
      .execute();
  }
}

export async function release(db: Database, { playerId, purpose }: Hold): Promise<void> {
  await db.deleteFrom('holds').where('playerId', '=', playerId).where('purpose', '=', purpose).execute();
}

/** Holds these in place of what the purpose held. They stop counting as uploads, or old versions would fill the quota. */
export async function holdOnly(db: Database, holder: Hold, hashes: readonly string[], now: number): Promise<void> {
  await release(db, holder);
  await hold(db, holder, hashes, now);
  const held = db
    .selectFrom('holds')
    .select('hash')
    .where((where) => where.and({ ...holder }));
  await db
    .deleteFrom('holds')
    .where((where) => where.and({ playerId: holder.playerId, purpose: 'upload' }))
    .where('hash', 'in', held)
    .execute();
}

export async function deleteUnheldBlobs(db: Database): Promise<void> {
  await db
    .deleteFrom('blobs')
    .where(({ not, exists, selectFrom, and }) =>
      and([
        not(exists(selectFrom('holds').select('holds.hash').whereRef('holds.hash', '=', 'blobs.hash'))),
        not(exists(selectFrom('builtIn').select('builtIn.hash').whereRef('builtIn.hash', '=', 'blobs.hash'))),
      ]),
    )
    .execute();
}
