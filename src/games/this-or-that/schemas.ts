import * as z from 'zod/mini';
import { countSchema, seedSchema, subjectSchema } from '#core/run-schema.ts';
import { deckSchema } from '#decks/deck-schema.ts';
import type { Game } from '../game.ts';
import { fillsEveryDeal } from './fit.ts';
import { DIFFICULTIES, PICTURE_KINDS, type ThisOrThat } from './types.ts';

const cardSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  picture: z.object({
    kind: z.enum(PICTURE_KINDS),
    alt: z.string(),
    // Only inline pictures, so that opening someone's run fetches nothing.
    src: z.string().check(z.regex(/^data:image\/(svg\+xml|webp)[,;]/)),
  }),
  keep: z.boolean(),
  explanation: z.string(),
  rule: z.optional(z.string()),
});

export const schemas: Game<ThisOrThat>['schemas'] = {
  content: z.union([
    z.object({
      subject: subjectSchema,
      difficulty: z.enum(DIFFICULTIES),
      job: z.object({ title: z.string(), description: z.string(), intro: z.string() }),
      cards: z.array(cardSchema).check(z.refine(fillsEveryDeal, 'too few keeps or dumps for a deal')),
    }),
    z.object({ subject: subjectSchema, deck: deckSchema }),
  ]),
  options: z.object({ seen: z.optional(z.array(z.string())), hand: z.optional(seedSchema) }),
  action: z.object({ type: z.literal('swipe'), card: countSchema, choice: z.enum(['keep', 'dump']) }),
};
