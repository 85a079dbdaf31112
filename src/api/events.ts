import * as z from 'zod/mini';
import { countSchema, subjectSchema } from '#core/run-schema.ts';
import type { Routes } from './route.ts';
import { byIdSchema, lineSchema, playerCardSchema } from './values.ts';

/** Content that does not exist in it comes in its first language. */
const languageSchema = z._default(lineSchema(20), 'en');
export const inLanguageSchema = z.object({ language: languageSchema });

export const eventSchema = z.object({
  id: z.string(),
  game: z.string(),
  subject: subjectSchema,
  options: z.record(z.string(), z.unknown()),
  status: z.enum(['upcoming', 'active', 'completed']),
  startsAt: countSchema,
  endsAt: countSchema,
});
export type GameEvent = z.infer<typeof eventSchema>;

const placeSchema = z.object({
  rank: countSchema,
  player: playerCardSchema,
  /** Of the player's best run. */
  score: z.number(),
  right: countSchema,
  asked: countSchema,
  /** When that run started. */
  at: countSchema,
  /** How many of their runs counted. */
  runs: countSchema,
});
export type EventPlace = z.infer<typeof placeSchema>;

const standingsSchema = z.object({
  /** A rank is missing where a block hides its player. */
  top: z.array(placeSchema),
  /** Missing until the caller has finished a run. */
  own: z.optional(placeSchema),
  players: countSchema,
});
export type EventStandings = z.infer<typeof standingsSchema>;

/** Sent to everyone. */
export type EventNews = { type: 'event'; event: 'started'; id: string };

export const eventRoutes = {
  'GET /api/events/active': {
    summary: "The events that are on now, and the server's time",
    access: 'anyone',
    query: inLanguageSchema,
    response: z.object({ now: countSchema, events: z.array(eventSchema) }),
  },
  'GET /api/events': {
    summary: "Active and upcoming events and the latest completed ones, each with its leader and the caller's rank",
    access: 'player',
    perMinute: 60,
    query: inLanguageSchema,
    response: z.object({ now: countSchema, events: z.array(z.extend(eventSchema, { standings: standingsSchema })) }),
  },
  'GET /api/events/:id': {
    summary: "An event with its best 50 and the caller's rank",
    access: 'player',
    perMinute: 60,
    perMinuteAlike: 10,
    params: byIdSchema,
    query: inLanguageSchema,
    response: z.object({
      now: countSchema,
      event: eventSchema,
      standings: standingsSchema,
      /** In school mode the standings hold the caller's friends alone. */
      friendsOnly: z.boolean(),
      /** Whether the event is over and no run that began in time is still open. */
      isFinal: z.boolean(),
      /** Whether the caller has a run to go back to. */
      hasOpenRun: z.boolean(),
    }),
  },
  'POST /api/events/:id/play': {
    summary: "Joins an event, and gives the token of the caller's seat. Any earlier token of theirs stops working",
    access: 'player',
    perMinute: 30,
    params: byIdSchema,
    body: z.object({
      language: languageSchema,
      /** So that a run counts for the player's own day in their streak. */
      minutesAheadOfUtc: z._default(z.int().check(z.gte(-720), z.lte(840)), 0),
    }),
    response: z.object({
      token: z.string(),
      /** The attempt to play: the one that is open, or else the next. */
      attempt: countSchema,
    }),
    refusals: { not_started: 409, event_over: 409 },
  },
} as const satisfies Routes;
