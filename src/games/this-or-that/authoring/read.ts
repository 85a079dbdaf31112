import * as z from 'zod/mini';
import { readFolder, type Authored, type ContentSource } from '../../authoring.ts';
import { diagramSchema } from '../diagram/schema.ts';
import { DIFFICULTIES, PICTURE_KINDS } from '../types.ts';

export const ROOT = 'this-or-that';

const LONGEST_PHOTO_URI = 100_000;

const text = (longest: number): z.ZodMiniString => z.string().check(z.minLength(1), z.maxLength(longest));
const name = z.string().check(z.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/));
const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/));
const translated = z.strictObject({ en: text(80), vi: text(80), ja: text(80) });
const alt = text(700);

const pictureSchema = z.union([
  z.strictObject({ kind: z.literal('toolPhoto'), tool: name }),
  z.strictObject({
    kind: z.literal('scenarioPhoto'),
    scene: name,
    tool: name,
    at: z.strictObject({
      x: z.number(),
      y: z.number(),
      size: z.number().check(z.positive()),
      rotate: z.optional(z.number()),
      flip: z.optional(z.boolean()),
    }),
    alt,
  }),
  z.strictObject({ kind: z.literal('systemDiagram'), diagram: diagramSchema, alt }),
  z.strictObject({
    kind: z.enum(PICTURE_KINDS),
    photo: z.string().check(z.regex(/^data:image\/webp;base64,[\w+/]+=*$/), z.maxLength(LONGEST_PHOTO_URI)),
    alt,
  }),
]);

export const LONGEST = { name: 36, description: 110, explanation: 240, rule: 80 };

export const cardSchema = z.strictObject({
  id: name,
  name: text(LONGEST.name),
  description: text(LONGEST.description),
  picture: pictureSchema,
  keep: z.boolean(),
  explanation: text(LONGEST.explanation),
  rule: z.optional(text(LONGEST.rule)),
});

export const levelSchema = z.strictObject({
  difficulty: z.enum(DIFFICULTIES),
  job: z.strictObject({ title: text(32), description: text(90), intro: text(280) }),
  cards: z.array(cardSchema),
});

const topicSchema = z.strictObject({
  order: z.int(),
  title: translated,
  blurb: translated,
  gradient: z.tuple([colour, colour]),
  /** The tool that stands for the topic. */
  emblem: name,
});

export type AuthoredPicture = z.infer<typeof pictureSchema>;
export type AuthoredCard = z.infer<typeof cardSchema>;
export type AuthoredLevel = Authored<z.infer<typeof levelSchema>>;
export type AuthoredTopic = Authored<z.infer<typeof topicSchema>> & { levels: AuthoredLevel[] };

export function readTopics(source: ContentSource, problems?: string[]): AuthoredTopic[] {
  return readFolder(source, `${ROOT}/topics`, topicSchema, problems)
    .toSorted((a, b) => a.value.order - b.value.order)
    .map((topic) => ({ ...topic, levels: readFolder(source, `${ROOT}/levels/${topic.name}`, levelSchema, problems) }));
}
