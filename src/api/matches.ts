import * as z from 'zod/mini';
import { TIME_FACTORS } from '#core/driver.ts';
import { hashSchema, idSchema, subjectSchema } from '#core/run-schema.ts';
import type { Mark } from './challenges.ts';
import type { Routes } from './route.ts';
import { byIdSchema, doneSchema, lineSchema, playerCardSchema, type PlayerCard } from './values.ts';

const kindSchema = z.enum(['versus', 'coop']);
export type MatchKind = z.infer<typeof kindSchema>;

export interface MatchResult {
  /** By seat number. Someone who never started has none. `runId` is there if the run went into their history. */
  marks: Record<number, Mark & { runId?: string }>;
  /** The seat that won a versus match. Missing in a draw. */
  winner?: number;
  /** Whether a co-op match counted for the team board. */
  onTeamBoard: boolean;
}

/** The `about` of a match's room. */
export type MatchAbout = {
  kind: MatchKind;
  options: Record<string, unknown>;
  /** Ends the link that invites. Missing in a match from the queue. */
  inviteKey?: string;
  /** Of the latest round that is settled. */
  result?: MatchResult;
  /** Rounds won, by seat number. */
  wins: Record<number, number>;
};

export interface MatchNews {
  type: 'match-found';
  id: string;
  other: PlayerCard;
}

const teamSchema = z.object({
  rank: z.number(),
  players: z.array(playerCardSchema),
  score: z.number(),
  at: z.number(),
});
export type MatchTeam = z.infer<typeof teamSchema>;

const wantedSchema = z.object({
  kind: kindSchema,
  game: idSchema,
  contentHash: hashSchema,
  options: z.record(z.string(), z.unknown()),
});
export type WantedMatch = z.infer<typeof wantedSchema>;

const entered = z.object({ id: z.string() });
const inMatch = { access: 'player', params: byIdSchema, response: doneSchema } as const;

/** A match is a live room of two, and its id is the room's. All that it shows comes over the room's socket. */
export const matchRoutes = {
  'GET /api/matches': {
    summary: "The player's matches that are waiting or in play, and whether the queue is open",
    access: 'player',
    response: z.object({
      hasQueue: z.boolean(),
      matches: z.array(z.object({ id: z.string(), subject: subjectSchema })),
    }),
  },
  'POST /api/matches/queue': {
    summary: 'Pairs the player with someone who wants the same built-in deal, or opens a match that waits for them',
    access: 'player',
    perMinute: 20,
    body: wantedSchema,
    response: entered,
    refusals: { school_mode: 403, not_built_in: 422, blob_missing: 409 },
  },
  'POST /api/matches/invites': {
    summary: "Opens a match for whoever gets its link, on built-in or uploaded content. It replaces the player's last",
    access: 'player',
    perMinute: 20,
    body: wantedSchema,
    response: entered,
    refusals: { blob_missing: 409 },
  },
  'POST /api/matches/invites/:key': {
    summary: 'Takes the free seat of the match that a link invites to',
    access: 'player',
    perMinute: 20,
    params: z.object({ key: idSchema }),
    response: entered,
    refusals: { match_full: 409 },
  },
  'POST /api/matches/:id/seat': {
    ...inMatch,
    summary: "Gives a new token for the player's seat. The device that has the old one loses the seat",
    response: z.object({ token: z.string() }),
  },
  'POST /api/matches/:id/wait': {
    ...inMatch,
    summary: 'Says that the player is still in the lobby. Gives the match to be in: another, if one was found',
    response: entered,
  },
  'POST /api/matches/:id/bot': {
    ...inMatch,
    summary: 'Gives the free seat to a bot',
    refusals: { match_full: 409 },
  },
  'PUT /api/matches/:id/ready': {
    ...inMatch,
    summary: 'Marks the player ready or not. When both are, the match starts, or after a result the rematch',
    body: z.object({
      ready: z.boolean(),
      timeFactor: z.literal(TIME_FACTORS),
      minutesAheadOfUtc: z.int().check(z.gte(-14 * 60), z.lte(14 * 60)),
    }),
  },
  'POST /api/matches/:id/leave': { ...inMatch, summary: 'Leaves a match that has not started' },
  'GET /api/matches/teams': {
    summary: "The best co-op pairs on a built-in deal, and the player's own best pair. `options` is JSON",
    access: 'player',
    perMinuteAlike: 10,
    query: z.object({ game: idSchema, subject: lineSchema(200), options: lineSchema(500) }),
    response: z.object({ top: z.array(teamSchema), own: z.optional(teamSchema) }),
    refusals: { school_mode: 403 },
  },
} as const satisfies Routes;
