import * as z from 'zod/mini';
import type { Routes } from './route.ts';

export const healthRoutes = {
  'GET /api/health': {
    summary: 'Answers 200 while the server and its database are ready',
    access: 'anyone',
    response: z.object({ status: z.literal('ok') }),
  },
  'GET /api/server': {
    summary: 'What this server offers',
    access: 'anyone',
    response: z.object({
      schoolMode: z.boolean(),
      google: z.boolean(),
      modelQuestions: z.boolean(),
      publicUrl: z.optional(z.string()),
      embedOrigins: z.array(z.string()),
    }),
  },
} as const satisfies Routes;
