import * as z from 'zod/mini';
import type { Routes } from './route.ts';

const meSchema = z.object({
  id: z.string(),
  alias: z.string(),
  role: z.enum(['guest', 'member', 'admin']),
});
export type Me = z.infer<typeof meSchema>;

/** The token is the device's lasting credential. It is sent as `Authorization: Bearer …`. */
export const sessionSchema = z.object({ token: z.string(), player: meSchema });
export type Session = z.infer<typeof sessionSchema>;

export const playerRoutes = {
  'POST /api/guests': {
    summary: 'Registers a guest with a made-up alias',
    access: 'anyone',
    perMinute: 3000,
    /** The one that the device has shown so far. It is kept if the server could have made it up too. */
    query: z.object({ alias: z.optional(z.string()) }),
    response: sessionSchema,
  },
  'GET /api/me': { summary: 'The player whose token this is', access: 'player', response: meSchema },
} as const satisfies Routes;
