import * as z from 'zod/mini';
import { countSchema, localDateSchema, subjectSchema } from '#core/run-schema.ts';
import { deckSchema, historyDateShape } from '#decks/deck-schema.ts';
import { DECK_LIMITS } from '#decks/deck.ts';
import type { Game } from '../game.ts';
import { fromDeck } from './fit.ts';
import { EARLIEST_YEAR, EVENTS_IN_PUZZLE, LATEST_YEAR, TIERS } from './numbers.ts';
import { IMAGE_TONES, type Whenabouts } from './types.ts';

const REGIONS = [
  'africa',
  'asia',
  'europe',
  'middle-east',
  'north-america',
  'latin-america',
  'oceania',
  'world',
] as const;

const textUpTo = (length: number): z.ZodMiniString<string> => z.string().check(z.minLength(1), z.maxLength(length));

const puzzleShape = { playDate: localDateSchema, tag: textUpTo(28) };

export const LONGEST = { title: 60, blurb: 170, revealBlurb: 190, wikipedia: 255 };

const eventShape = {
  title: textUpTo(LONGEST.title),
  blurb: textUpTo(LONGEST.blurb),
  revealBlurb: z.optional(textUpTo(LONGEST.revealBlurb)),
  ...historyDateShape,
  year: historyDateShape.year.check(z.gte(EARLIEST_YEAR), z.lte(LATEST_YEAR)),
  popularity_tier: z.literal(TIERS),
  imageTone: z.enum(IMAGE_TONES),
  ringHue: countSchema.check(z.lt(360)),
  wikipedia: textUpTo(LONGEST.wikipedia),
  from: z.optional(z.string().check(z.regex(/^\d{4}-\d\d-\d\d\/\d$/))),
};

export const authoredEventSchema = z.strictObject({ ...eventShape, icon: z.string(), region: z.enum(REGIONS) });
export type AuthoredEvent = z.infer<typeof authoredEventSchema>;

export const authoredPuzzleSchema = z.strictObject({
  ...puzzleShape,
  events: z.array(authoredEventSchema).check(z.length(EVENTS_IN_PUZZLE)),
});
export type AuthoredPuzzle = z.infer<typeof authoredPuzzleSchema>;

// Only a path on our own site, so that a run from a file cannot make the app call another host.
const imageUrlSchema = z.string().check(z.regex(/^\/puzzles\/[\w/.#-]+$/));

const puzzleSchema = z.object({
  ...puzzleShape,
  events: z.array(z.object({ ...eventShape, image_url: z.optional(imageUrlSchema) })).check(z.length(EVENTS_IN_PUZZLE)),
});

export const schemas: Game<Whenabouts>['schemas'] = {
  content: z.union([
    z.object({ subject: z.object({ id: localDateSchema, title: z.string() }), puzzle: puzzleSchema }),
    z.object({
      subject: subjectSchema,
      deck: deckSchema.check(z.refine((deck) => fromDeck(deck).content !== undefined, 'too few cards have a date')),
    }),
  ]),
  options: z.object({
    mode: z.enum(['daily', 'free']),
    seen: z.optional(z.array(z.string()).check(z.maxLength(DECK_LIMITS.items))),
    thisYear: z.optional(z.int().check(z.gte(1))),
  }),
  action: z.object({
    type: z.literal('guess'),
    card: countSchema,
    year: historyDateShape.year,
    month: z.int().check(z.gte(1), z.lte(12)),
  }),
};
