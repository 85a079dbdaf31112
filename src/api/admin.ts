import * as z from 'zod/mini';
import { countSchema } from '#core/run-schema.ts';
import type { Routes } from './route.ts';

export const adminRoutes = {
  'GET /api/admin': {
    summary: 'How many reported players wait for an admin',
    access: 'admin',
    response: z.object({ reported: countSchema }),
  },
} as const satisfies Routes;
