import * as z from 'zod/mini';
import { idSchema } from '#core/run-schema.ts';
import { formValuesSchema, settlingSchema, subjectIdSchema } from './editions.ts';
import type { Routes } from './route.ts';
import { byIdSchema, doneSchema, lineSchema, queryCountSchema } from './values.ts';

const REASONS = ['wrong', 'unclear', 'wording', 'unfit', 'other'] as const;
export type QuestionFault = (typeof REASONS)[number];

const kindSchema = z.enum(['report', 'submission']);
export type NoteKind = z.infer<typeof kindSchema>;

const written = (longest: number): z.ZodMiniString<string> => lineSchema(longest).check(z.trim(), z.minLength(1));
const languageSchema = z.enum(['en', 'vi', 'ja']);
const noteShape = { bank: idSchema, subject: subjectIdSchema, note: lineSchema(500) };
const refusals = { too_many_waiting: 409 } as const;

const waitingSchema = z.object({
  ...settlingSchema.shape,
  bank: z.string(),
  subject: z.string(),
  subjectTitle: z.string(),
  /** Of a submission: the id that it gets when it is accepted. */
  item: z.string(),
  title: z.string(),
  detail: z.string(),
  /** Missing for a submission, and for a question that is retired or gone. */
  version: z.optional(z.string()),
  /** A submission, in the fields of its bank's form. */
  draft: z.optional(formValuesSchema),
  count: z.number(),
  reasons: z.partialRecord(z.enum(REASONS), z.number()),
  /** The latest few. `by` is missing once the account is deleted. */
  notes: z.array(
    z.object({
      id: z.string(),
      by: z.optional(z.string()),
      at: z.number(),
      language: z.string(),
      reason: z.optional(z.enum(REASONS)),
      shown: z.string(),
      note: z.string(),
    }),
  ),
});
export type WaitingQuestion = z.infer<typeof waitingSchema>;

export const questionNoteRoutes = {
  'PUT /api/question-reports/:id': {
    summary: 'Reports a built-in or model-written question. The device chooses the id, so a repeat counts once',
    access: 'player',
    perMinute: 20,
    params: byIdSchema,
    body: z.object({
      ...noteShape,
      item: idSchema,
      language: languageSchema,
      /** What was on screen, for a question that is dealt in many forms. */
      shown: z.optional(lineSchema(300)),
      reason: z.enum(REASONS),
    }),
    response: doneSchema,
    refusals,
  },
  'PUT /api/question-submissions/:id': {
    summary: 'Submits a question for a theme. The device chooses the id, so a repeat counts once',
    access: 'player',
    perMinute: 10,
    params: byIdSchema,
    body: z.object({
      ...noteShape,
      question: z.object({
        language: languageSchema,
        difficulty: z.enum(['easy', 'medium', 'hard', 'expert']),
        prompt: written(90),
        members: z.array(written(40)).check(z.minLength(3), z.maxLength(5)),
        odd: written(40),
        why: written(240),
      }),
    }),
    response: doneSchema,
    refusals,
  },

  'GET /api/admin/questions': {
    summary: 'A page of the review queue, by question: the most reported first, then the longest waiting',
    access: 'admin',
    query: z.object({ kind: kindSchema, from: z.optional(queryCountSchema), language: z._default(idSchema, 'en') }),
    response: z.object({
      totals: z.record(kindSchema, z.number()),
      pageSize: z.number(),
      questions: z.array(waitingSchema),
    }),
  },
  'POST /api/admin/questions/dismiss': {
    summary: 'Takes a question off the review queue and leaves it as it is',
    access: 'admin',
    body: settlingSchema,
    response: doneSchema,
  },
} as const satisfies Routes;
