import * as z from 'zod/mini';
import { countSchema, idSchema } from '#core/run-schema.ts';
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
  'POST /api/progress/frames': {
    summary: 'The avatar frames that these players wear, by id. One who has chosen none is left out',
    access: 'player',
    body: z.object({ ids: z.array(idSchema).check(z.minLength(1), z.maxLength(100)) }),
    response: z.object({ frames: z.record(z.string(), z.string()) }),
  },
} as const satisfies Routes;
