import * as z from 'zod/mini';
import { idSchema, subjectSchema } from '#core/run-schema.ts';
import { markSchema } from './challenges.ts';
import type { Routes } from './route.ts';
import { byIdSchema, doneSchema, playerCardSchema } from './values.ts';

const byKey = z.object({ key: idSchema });

/** The key is all that a receiver needs: it names the link, and is the `grant` that opens its blobs. */
const linkFields = {
  key: z.string(),
  game: z.string(),
  subject: subjectSchema,
  mark: markSchema,
  /** Whether it gives out a deck that is not built in. */
  opensDeck: z.boolean(),
  expiresAt: z.number(),
};
const ownLinkSchema = z.object(linkFields);
export type OwnRunLink = z.infer<typeof ownLinkSchema>;

const runLinkSchema = z.object({
  ...linkFields,
  /** In school mode, only for friends. */
  sharer: z.optional(playerCardSchema),
  isOwn: z.boolean(),
  rank: z.array(z.number()),
  division: z.array(z.string()),
  rulesVersion: z.number(),
  contentHash: z.string(),
  seed: z.string(),
  options: z.record(z.string(), z.unknown()),
});
export type RunLink = z.infer<typeof runLinkSchema>;

/** An answer to a link is an ordinary run, sent to `POST /api/runs` with the link as its origin. */
export const runLinkRoutes = {
  'PUT /api/runs/:id/link': {
    summary: "An unlisted link to the deal of one of the player's checked runs. A run that has one keeps it",
    access: 'player',
    perMinute: 60,
    params: byIdSchema,
    body: z.object({ mayOpenDeck: z.boolean() }),
    response: ownLinkSchema,
    refusals: { private_deck: 409, too_many_links: 409, not_checked: 422, not_own_deal: 422, own_questions: 422 },
  },
  'GET /api/run-links': {
    summary: "The player's links, newest first",
    access: 'player',
    response: z.object({ links: z.array(ownLinkSchema) }),
  },
  'GET /api/run-links/:key': {
    summary: 'The deal behind a link, and the result to beat',
    access: 'player',
    params: byKey,
    response: runLinkSchema,
  },
  'DELETE /api/run-links/:key': {
    summary: "Ends one of the player's links for good",
    access: 'player',
    params: byKey,
    response: doneSchema,
  },
} as const satisfies Routes;
