import { adminRoutes } from '#api/admin.ts';
import { ok } from '#core/result.ts';
import type { Feature } from '../feature.ts';

export const admin: Feature = ({ db, serve }) =>
  serve(adminRoutes, {
    'GET /api/admin': async () =>
      ok(
        await db
          .selectFrom('playerReports')
          .select(({ fn }) => fn.count<number>('otherId').distinct().as('reported'))
          .executeTakeFirstOrThrow(),
      ),
  });
