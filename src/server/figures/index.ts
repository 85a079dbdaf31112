import { plainWordsOf } from '#api/error-cause.ts';
import { figureRoutes } from '#api/figures.ts';
import { ok, refuse } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { groupErrors } from './errors.ts';
import { expireFigures } from './expiry.ts';
import { overviewOf, questionsOf } from './read.ts';
import { rollUp } from './roll-up.ts';
import { countVisit, optIn, optOut } from './shares.ts';

export const figures: Feature = (services) => {
  const { db, hooks, now, serve, sweep } = services;
  const noteError = groupErrors(services);
  rollUp(services);
  hooks.playerLeaving.push(optOut);
  sweep('daily', () => expireFigures(db, now()));

  serve(figureRoutes, {
    async 'POST /api/figures/visits'({ caller, request, body: { visit, errors } }) {
      // A device that was signed out may be that of a player who has opted out, or who is deleted.
      if (!caller && request.headers.authorization) return refuse('unauthorized');
      if (await transact(db, (trx) => countVisit(trx, visit, caller?.id ?? null, now())))
        for (const { count, ...cause } of errors)
          noteError('client', { ...cause, message: plainWordsOf(cause.message) }, count);
      return ok({});
    },

    async 'PUT /api/figures/choice'({ caller, body }) {
      await transact(db, (trx) => (body.isCounted ? optIn : optOut)(trx, caller.id));
      return ok({});
    },

    'GET /api/admin/figures': async ({ query }) => ok(await overviewOf(services, query)),

    async 'GET /api/admin/figures/questions'({ query }) {
      const answered = await questionsOf(services, query);
      return answered ? ok(answered) : refuse('not_found');
    },

    'GET /api/admin/errors': async () =>
      ok({ groups: await db.selectFrom('errorGroups').selectAll().orderBy('lastAt', 'desc').orderBy('id').execute() }),

    async 'DELETE /api/admin/errors/:id'({ params }) {
      await db.deleteFrom('errorGroups').where('id', '=', params.id).execute();
      return ok({});
    },
  });
};
