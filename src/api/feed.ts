import * as z from 'zod/mini';
import { countSchema, subjectSchema } from '#core/run-schema.ts';
import type { Routes } from './route.ts';
import { lineSchema, playerCardSchema } from './values.ts';

const common = { id: z.string(), at: countSchema, player: playerCardSchema };
/** A subject is given only if it is built in. */
const played = { ...common, game: z.string(), subject: z.optional(subjectSchema) };

const entrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('best'), ...played, score: z.number(), division: z.string(), timeFactor: z.number() }),
  z.object({ kind: z.literal('achievement'), ...common, achievement: z.string() }),
  z.object({
    kind: z.literal('challenge'),
    ...played,
    verdict: z.enum(['won', 'lost', 'draw']),
    /** Named only if they are the caller, or in the caller's feed themselves. */
    rival: z.optional(playerCardSchema),
  }),
  z.object({ kind: z.literal('event'), ...played, eventId: z.string() }),
]);
export type FeedEntry = z.infer<typeof entrySchema>;

const sharingSchema = z.object({ isSharing: z.boolean() });

export type FeedNews = { type: 'feed' };

export const feedRoutes = {
  'GET /api/feed': {
    summary: "What the player's friends did in the last 30 days, newest first, a page at a time",
    access: 'player',
    query: z.object({
      /** The `next` of the page before. */
      after: z.optional(lineSchema(600).check(z.regex(/^\d{1,15} \S+ [a-z]+ ./, 'expected the `next` of a page'))),
      language: z._default(lineSchema(20), 'en'),
    }),
    response: z.extend(sharingSchema, { entries: z.array(entrySchema), next: z.optional(z.string()) }),
  },
  'PUT /api/feed/sharing': {
    summary: "Takes the player out of their friends' feeds, past entries included, or puts them back",
    access: 'player',
    perMinute: 20,
    body: sharingSchema,
    response: sharingSchema,
  },
} as const satisfies Routes;
