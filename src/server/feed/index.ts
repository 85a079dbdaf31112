import { feedRoutes } from '#api/feed.ts';
import { ok } from '#core/result.ts';
import { followBeforeReading } from '../runs/waiting.ts';
import { transact } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { followPlayers } from './follow.ts';
import { readFeed } from './page.ts';
import { tellReaders } from './readers.ts';

export const feed: Feature = (services) => {
  const { db, bus, serve } = services;
  followPlayers(services);

  serve(feedRoutes, {
    async 'GET /api/feed'({ caller, query }) {
      await followBeforeReading(services);
      const optOut = await db
        .selectFrom('feedOptOuts')
        .selectAll()
        .where('playerId', '=', caller.id)
        .executeTakeFirst();
      return ok({ ...(await readFeed(services, caller, query)), isSharing: !optOut });
    },

    'PUT /api/feed/sharing': ({ caller, body: { isSharing } }) =>
      transact(db, async (trx) => {
        // In this order, since only a player who is sharing has readers to tell.
        if (isSharing) await trx.deleteFrom('feedOptOuts').where('playerId', '=', caller.id).execute();
        await tellReaders(bus, trx, [caller.id]);
        if (!isSharing)
          await trx
            .insertInto('feedOptOuts')
            .values({ playerId: caller.id })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
        return ok({ isSharing });
      }),
  });
};
