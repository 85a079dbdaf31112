import * as z from 'zod/mini';
import { countSchema, subjectSchema } from '#core/run-schema.ts';
import { deckSchema } from '#decks/deck-schema.ts';
import type { Game } from '../game.ts';
import { DIFFICULTIES, MODES, POWER_CARDS, type Oddyssey } from './types.ts';

export const textSchema = z.string().check(z.minLength(1));
export const accentSchema = z.string().check(z.regex(/^#[0-9a-f]{6}$/));
export const rampSchema = z.object({ medium: countSchema, hard: countSchema, expert: countSchema });
export const nearMissSchema = z.object({ text: textSchema, why: textSchema });

const setSchema = z.object({
  id: textSchema,
  difficulty: z.enum(DIFFICULTIES),
  prompt: textSchema,
  members: z.array(textSchema).check(z.minLength(3)),
  nearMisses: z.array(nearMissSchema).check(z.minLength(1)),
  byModel: z.optional(z.literal(true)),
});

export const schemas: Game<Oddyssey>['schemas'] = {
  content: z.union([
    z.object({
      subject: subjectSchema,
      language: z.string(),
      accent: accentSchema,
      ramp: z.optional(rampSchema),
      sets: z.array(setSchema).check(z.minLength(1)),
    }),
    z.object({ subject: subjectSchema, deck: deckSchema }),
  ]),
  options: z.object({
    mode: z.enum(MODES),
    seen: z.optional(z.array(z.string())),
    shared: z.optional(z.boolean()),
    extraCard: z.optional(z.enum(POWER_CARDS)),
  }),
  action: z.discriminatedUnion('type', [
    z.object({ type: z.literal('pick'), serial: countSchema, option: countSchema }),
    z.object({ type: z.literal('skip'), serial: countSchema }),
    z.object({ type: z.literal('aid'), serial: countSchema, aid: z.enum([...POWER_CARDS, 'hint']) }),
  ]),
};
