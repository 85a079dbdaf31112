import { adminRoutes } from '#api/admin.ts';
import { ok } from '#core/result.ts';
import type { Feature } from '../feature.ts';
import { accountHandlers } from './accounts.ts';
import { eventHandlers } from './events.ts';
import { countReported, reportHandlers } from './reports.ts';
import { enforceSuspensions } from './suspension.ts';

export const admin: Feature = (services) => {
  enforceSuspensions(services);
  services.serve(adminRoutes, {
    'GET /api/admin': async () => ok({ reported: await countReported(services.db) }),
    ...reportHandlers(services),
    ...accountHandlers(services),
    ...eventHandlers(services),
  });
};
