import type { adminRoutes } from '#api/admin.ts';
import type { Handlers } from '../http/serve.ts';

/** Those of the routes under one path. */
export type AdminHandlers<Path extends string> = Pick<
  Handlers<typeof adminRoutes>,
  Extract<keyof typeof adminRoutes, `${string} /api/admin/${Path}${string}`>
>;
