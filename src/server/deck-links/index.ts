import { deckLinkRoutes, type DeckLink } from '#api/deck-links.ts';
import { ok, refuse } from '#core/result.ts';
import { holdOnly, missingBlobs, release } from '../blobs/holds.ts';
import { transact, type Database } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { randomId } from '../ids.ts';
import { lockPlayer } from '../players/lock.ts';

/** The quota counts a blob once however many links hold it, so it does not limit them. */
const MOST_LINKS = 500;

function linksOf(db: Database, playerId: string): Promise<(DeckLink & { deckId: string })[]> {
  return db.selectFrom('deckLinks').select(['key', 'deckId', 'sharedAt']).where('playerId', '=', playerId).execute();
}

export const deckLinks: Feature = ({ db, now, serve }) =>
  serve(deckLinkRoutes, {
    'GET /api/decks/:deckId/link': async ({ caller, params }) =>
      ok({ link: (await linksOf(db, caller.id)).find(({ deckId }) => deckId === params.deckId) }),

    'PUT /api/decks/:deckId/link': ({ caller: { id: playerId }, params: { deckId }, body: { blob, media } }) =>
      transact(db, async (trx) => {
        // So that two devices that share at once get one link.
        if (!(await lockPlayer(trx, playerId))) return refuse('unauthorized');
        const [missing] = await missingBlobs(trx, playerId, [blob, ...media]);
        if (missing) return refuse('blob_missing', missing);
        const links = await linksOf(trx, playerId);
        const known = links.find((link) => link.deckId === deckId);
        if (!known && links.length >= MOST_LINKS) return refuse('too_many_links', String(MOST_LINKS));

        const [key, sharedAt] = [known?.key ?? randomId(), now()];
        await trx
          .insertInto('deckLinks')
          .values({ key, playerId, deckId, blob, sharedAt })
          .onConflict((conflict) => conflict.column('key').doUpdateSet({ blob, sharedAt }))
          .execute();
        await holdOnly(trx, { playerId, purpose: `grant/${key}` }, [blob, ...media], sharedAt);
        return ok({ key, sharedAt });
      }),

    'DELETE /api/decks/:deckId/link': ({ caller: { id: playerId }, params: { deckId } }) =>
      transact(db, async (trx) => {
        await lockPlayer(trx, playerId);
        const ended = await trx
          .deleteFrom('deckLinks')
          .where((where) => where.and({ playerId, deckId }))
          .returning('key')
          .executeTakeFirst();
        if (ended) await release(trx, { playerId, purpose: `grant/${ended.key}` });
        return ok({});
      }),

    async 'GET /api/deck-links/:key'({ params: { key } }) {
      const link = await db
        .selectFrom('deckLinks')
        .innerJoin('players', 'players.id', 'playerId')
        .select(['blob', 'sharedAt'])
        .where('suspension', 'is', null)
        .where('key', '=', key)
        .executeTakeFirst();
      return link ? ok(link) : refuse('not_found');
    },
  });
