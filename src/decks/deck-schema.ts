import * as z from 'zod/mini';
import { DECK_LIMITS, type Deck, type Item } from './deck.ts';
import { TEXT_STYLES, type RichNode, type RichText } from './rich-text.ts';

const fieldSchema = z.string().check(z.maxLength(DECK_LIMITS.fieldCharacters));
const mediaSchema = z.string().check(z.regex(/^[0-9a-f]{64}$/));

const richNodeSchema: z.ZodMiniType<RichNode> = z.lazy(() =>
  z.union([
    fieldSchema,
    z.object({ type: z.enum(TEXT_STYLES), children: z.array(richNodeSchema) }),
    z.object({ type: z.literal('ruby'), text: fieldSchema, reading: fieldSchema }),
    z.object({ type: z.literal('math'), tex: fieldSchema, block: z.optional(z.boolean()) }),
    z.object({ type: z.literal('image'), media: mediaSchema, alt: z.optional(fieldSchema) }),
    z.object({ type: z.literal('audio'), media: mediaSchema }),
  ]),
);

const richTextSchema: z.ZodMiniType<RichText> = z.union([fieldSchema, z.array(richNodeSchema)]);

export const historyDateShape = {
  year: z.int().check(z.refine((year) => year !== 0, 'there is no year 0')),
  month: z.optional(z.int().check(z.gte(1), z.lte(12))),
  day: z.optional(z.int().check(z.gte(1), z.lte(31))),
};

export const itemSchema: z.ZodMiniType<Item> = z.object({
  id: z.string().check(z.minLength(1)),
  prompt: richTextSchema,
  answer: richTextSchema,
  wrong: z.optional(z.array(richTextSchema)),
  accepted: z.optional(z.array(fieldSchema)),
  explanation: z.optional(richTextSchema),
  date: z.optional(z.object(historyDateShape)),
  tags: z.optional(z.array(fieldSchema)),
});

export const deckShape = {
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  title: fieldSchema,
  promptLanguage: z.optional(z.string()),
  answerLanguage: z.optional(z.string()),
  items: z.array(itemSchema).check(z.maxLength(DECK_LIMITS.items)),
};

export const deckSchema: z.ZodMiniType<Deck> = z.object(deckShape);
