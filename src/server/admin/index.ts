import { adminRoutes } from '#api/admin.ts';
import { ok } from '#core/result.ts';
import { questionsWaiting } from '../editions/queue.ts';
import type { Feature } from '../feature.ts';
import { accountHandlers } from './accounts.ts';
import { eventHandlers } from './events.ts';
import { countReported, reportHandlers } from './reports.ts';
import { enforceSuspensions } from './suspension.ts';
import { teamHandlers } from './teams.ts';

export const admin: Feature = (services) => {
  enforceSuspensions(services);
  services.serve(adminRoutes, {
    'GET /api/admin': async () =>
      ok({ reports: await countReported(services.db), questions: await questionsWaiting(services.db) }),
    ...reportHandlers(services),
    ...accountHandlers(services),
    ...teamHandlers(services),
    ...eventHandlers(services),
  });
};
