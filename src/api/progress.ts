import * as z from 'zod/mini';
import { countSchema } from '#core/run-schema.ts';
import type { Routes } from './route.ts';

export const progressRoutes = {
  'GET /api/progress': {
    summary: "The caller's XP, level and achievements, with the facts that a device needs to work out the same",
    access: 'player',
    perMinute: 60,
    response: z.object({
      xp: countSchema,
      level: countSchema,
      /** By achievement: how far it has come, up to its goal. */
      reached: z.record(z.string(), countSchema),
      earned: z.array(z.string()),
      /** Friends, challenges won and places in events. */
      facts: z.array(z.object({ key: z.string(), value: countSchema, atMs: countSchema })),
    }),
  },
} as const satisfies Routes;
