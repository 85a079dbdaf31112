import { subtle } from 'node:crypto';
import { blobRoutes } from '#api/blobs.ts';
import { DAY_MS } from '#core/calendar.ts';
import { ok, refuse } from '#core/result.ts';
import { transact, type Database } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { makeRoom } from '../players/room-to-store.ts';
import { addBlob, deleteUnheldBlobs, hold, missingBlobs, readBlob } from './holds.ts';

const UPLOAD_KEPT_MS = DAY_MS;

async function isGranted(db: Database, hash: string, key: string): Promise<boolean> {
  const grants = db.selectFrom('holds').select('hash').where('hash', '=', hash).where('purpose', '=', `grant/${key}`);
  return Boolean(await grants.executeTakeFirst());
}

export const blobs: Feature = ({ db, now, settings, serve, sweep }) => {
  serve(blobRoutes, {
    'POST /api/blobs/missing': async ({ caller, body }) =>
      ok({ hashes: await missingBlobs(db, caller.id, body.hashes) }),

    async 'PUT /api/blobs/:hash'({ caller, params: { hash }, body }) {
      // Off the main thread, since a blob can be large.
      const digest = await subtle.digest('SHA-256', body as Uint8Array<ArrayBuffer>);
      if (Buffer.from(digest).toString('hex') !== hash) return refuse('hash_differs');
      return transact(db, async (trx) => {
        const room = await makeRoom(trx, settings, caller.id, { bytes: body.length, changes: 0 });
        if (!room.ok) return room;
        await addBlob(trx, hash, body);
        await hold(trx, { playerId: caller.id, purpose: 'upload' }, [hash], now());
        return ok({});
      });
    },

    async 'GET /api/blobs/:hash'({ caller, params: { hash }, query: { grant } }) {
      const mayRead =
        (grant && (await isGranted(db, hash, grant))) ||
        (await missingBlobs(db, caller?.id ?? '', [hash])).length === 0;
      const bytes = mayRead && (await readBlob(db, hash));
      return bytes ? ok(bytes) : refuse('not_found');
    },
  });

  sweep('hourly', async () => {
    await db
      .deleteFrom('holds')
      .where('purpose', '=', 'upload')
      .where('createdAt', '<', now() - UPLOAD_KEPT_MS)
      .execute();
    await deleteUnheldBlobs(db);
  });
};
