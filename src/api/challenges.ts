import * as z from 'zod/mini';
import { hashSchema, idSchema, subjectSchema } from '#core/run-schema.ts';
import type { Routes } from './route.ts';
import { byIdSchema, playerCardSchema, type PlayerCard } from './values.ts';

export const markSchema = z.object({
  score: z.number(),
  /** How many answers were right. */
  right: z.number(),
  timeFactor: z.number(),
  endedEarly: z.boolean(),
});
export type Mark = z.infer<typeof markSchema>;

const verdictSchema = z.enum(['won', 'lost', 'draw']);
export type ChallengeVerdict = z.infer<typeof verdictSchema>;

/** A challenge as one of its two players sees it. */
const challengeSchema = z.object({
  id: z.string(),
  status: z.enum(['invited', 'accepted', 'declined', 'expired', 'finished']),
  isChallenger: z.boolean(),
  other: playerCardSchema,
  game: z.string(),
  rulesVersion: z.number(),
  subject: subjectSchema,
  options: z.record(z.string(), z.unknown()),
  createdAt: z.number(),
  expiresAt: z.number(),
  /** While the caller may play. The content and its media are blobs, which `grant` opens. */
  deal: z.optional(z.object({ seed: z.string(), contentHash: z.string(), grant: z.string() })),
  mine: z.optional(markSchema),
  otherHasPlayed: z.boolean(),
  /** Held back until it is finished, so that neither plays knowing what to beat. */
  theirs: z.optional(markSchema),
  verdict: z.optional(verdictSchema),
});
export type Challenge = z.infer<typeof challengeSchema>;

export interface ChallengeNews {
  type: 'challenge';
  id: string;
  /** `changed` is the player's own doing. */
  event: 'changed' | 'invited' | 'accepted' | 'declined' | 'played' | 'expired' | ChallengeVerdict;
  other: PlayerCard;
}

const answering = {
  access: 'player',
  params: byIdSchema,
  response: challengeSchema,
  refusals: { challenge_closed: 409 },
} as const;

/** A result is an ordinary run, sent to `POST /api/runs` with the challenge as its origin. */
export const challengeRoutes = {
  'GET /api/challenges': {
    summary: "The player's open challenges and the latest closed ones, newest first",
    access: 'player',
    response: z.object({ challenges: z.array(challengeSchema) }),
  },
  'GET /api/challenges/:id': {
    summary: "One of the player's challenges",
    access: 'player',
    params: byIdSchema,
    response: challengeSchema,
  },
  'POST /api/challenges': {
    summary: 'Challenges a friend, on built-in or uploaded content. Sending the same id again makes no second one',
    access: 'player',
    perMinute: 20,
    body: z.object({
      id: idSchema,
      friendId: idSchema,
      game: idSchema,
      contentHash: hashSchema,
      options: z.record(z.string(), z.unknown()),
    }),
    response: challengeSchema,
    refusals: { not_friends: 403, unknown_game: 422, blob_missing: 409, id_taken: 409, too_many_challenges: 409 },
  },
  'POST /api/challenges/:id/accept': { summary: 'Accepts a challenge, and gives its deal', ...answering },
  'POST /api/challenges/:id/decline': { summary: 'Declines a challenge', ...answering },
} as const satisfies Routes;
