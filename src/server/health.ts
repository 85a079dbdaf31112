import { healthRoutes } from '#api/health.ts';
import { ok } from '#core/result.ts';
import type { Feature } from './feature.ts';

export const health: Feature = ({ db, settings, serve }) =>
  serve(healthRoutes, {
    async 'GET /api/health'() {
      await db.selectFrom('epoch').select('id').execute();
      return ok({ status: 'ok' as const });
    },
    'GET /api/server': () =>
      ok({
        schoolMode: settings.SCHOOL_MODE,
        google: Boolean(settings.GOOGLE_CLIENT_ID),
        modelQuestions: Boolean(settings.MODEL_URL),
        publicUrl: settings.PUBLIC_URL,
        embedOrigins: settings.EMBED_ORIGINS,
      }),
  });
