import { editionRoutes } from '#api/editions.ts';
import { questionNoteRoutes } from '#api/question-notes.ts';
import { DAY_MS } from '#core/calendar.ts';
import { ok, refuse } from '#core/result.ts';
import { collectionOf } from '#games/built-in.ts';
import { transact } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { changeModelQuestion, MODEL_BANK } from '../questions/review.ts';
import { browsingHandlers } from './browse.ts';
import { commit, NEW_EDITION } from './commit.ts';
import { sendingHandlers, settle, WAITING } from './notes.ts';
import { planChange, planRevert } from './plan.ts';
import { publisherFor } from './published.ts';
import { queueHandlers } from './queue.ts';

/** Long enough for any device to have stopped sending it again. */
const SETTLED_KEPT_MS = 90 * DAY_MS;

export const editions: Feature = (services) => {
  const { app, db, bus, catalogue, hooks, now, serve, sweep } = services;
  const editedFiles = publisherFor(db);

  // The news makes it prompt, and the sweep makes it certain.
  bus.subscribe(NEW_EDITION, () => {
    catalogue.follow().catch((error: unknown) => app.log.error({ err: error }, 'a new edition could not be read'));
  });
  sweep('every five seconds', () => catalogue.follow());
  sweep('daily', async () => {
    await db
      .deleteFrom('questionNotes')
      .where('settledAt', '>', WAITING)
      .where('settledAt', '<', now() - SETTLED_KEPT_MS)
      .execute();
  });
  hooks.playerLeaving.push(async (trx, playerId) => {
    await trx.updateTable('questionNotes').set({ playerId: null }).where('playerId', '=', playerId).execute();
    await trx.updateTable('contentEdits').set({ editorId: null }).where('editorId', '=', playerId).execute();
  });

  serve(questionNoteRoutes, { ...sendingHandlers(services), ...queueHandlers(services) });
  serve(editionRoutes, {
    ...browsingHandlers(db),

    'GET /api/edition': async () =>
      ok({ files: Object.fromEntries((await editedFiles()).map(({ path, hash }) => [path, hash])) }),

    async 'GET /api/edition/files/:hash'({ params }) {
      const file = (await editedFiles()).find(({ hash }) => hash === params.hash);
      return file ? ok(file.bytes) : refuse('not_found');
    },

    'PUT /api/admin/content/:bank/question'({ caller, params, body: { settles, ...request } }) {
      if (params.bank === MODEL_BANK)
        return transact(db, async (trx) => {
          const changed = await changeModelQuestion(trx, request);
          if (changed.ok && settles) await settle(trx, settles, now());
          return changed;
        });
      const collection = collectionOf(params.bank);
      if (!collection) return refuse('not_found');
      return commit(services, {
        collection,
        editorId: caller.id,
        settles,
        plan: (scene) => planChange(scene, request),
      });
    },

    'POST /api/admin/content/:bank/revert'({ caller, params, body }) {
      const collection = collectionOf(params.bank);
      if (!collection) return refuse('not_found');
      return commit(services, { collection, editorId: caller.id, plan: (scene) => planRevert(scene, body) });
    },
  });
};
