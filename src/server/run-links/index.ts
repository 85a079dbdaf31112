import { runLinkRoutes } from '#api/run-links.ts';
import { ok, refuse } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { contactOf } from '../friends/contacts.ts';
import { endLink, linkOf, openLinks } from './links.ts';
import { shareRun } from './share.ts';

export const runLinks: Feature = (services) => {
  const { db, now, settings, serve, sweep } = services;

  serve(runLinkRoutes, {
    'PUT /api/runs/:id/link': ({ caller, params, body }) => shareRun(services, caller.id, params.id, body.mayOpenDeck),

    async 'GET /api/run-links'({ caller }) {
      const rows = await openLinks(db, now()).where('playerId', '=', caller.id).orderBy('expiresAt', 'desc').execute();
      return ok({ links: rows.map(linkOf) });
    },

    async 'GET /api/run-links/:key'({ caller, params: { key } }) {
      const row = await openLinks(db, now())
        .where('key', '=', key)
        .where((eb) =>
          eb.exists(
            eb
              .selectFrom('players')
              .select('id')
              .whereRef('id', '=', 'runLinks.playerId')
              .where('suspension', 'is', null),
          ),
        )
        .executeTakeFirst();
      const sharer = row && (await contactOf(db, caller.id, row.playerId));
      if (!row || !sharer) return refuse('not_found');
      const isOwn = sharer.relation === 'self';
      const isNamed = !settings.SCHOOL_MODE || isOwn || sharer.relation === 'friend';
      return ok({ ...linkOf(row), isOwn, sharer: isNamed ? sharer : undefined });
    },

    async 'DELETE /api/run-links/:key'({ caller, params: { key } }) {
      await transact(db, (trx) => endLink(trx, { playerId: caller.id, key }));
      return ok({});
    },
  });

  sweep('hourly', async () => {
    const expired = await db
      .selectFrom('runLinks')
      .select(['playerId', 'key'])
      .where('expiresAt', '<=', now())
      .execute();
    for (const link of expired) await transact(db, (trx) => endLink(trx, link));
  });
};
