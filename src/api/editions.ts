import * as z from 'zod/mini';
import { countSchema, hashSchema, idSchema } from '#core/run-schema.ts';
import type { Field, Json } from '#games/bank-fields.ts';
import type { Routes } from './route.ts';
import { doneSchema, lineSchema, queryCountSchema } from './values.ts';

/** A theme, a deck, a puzzle's date, or a level such as `electrical/7`. */
export const subjectIdSchema = z.string().check(z.regex(/^[\w-]{1,64}(\/\d{1,3})?$/));
export const formValuesSchema = z.record(z.string(), z.unknown()) as z.ZodMiniType<Json, Json>;
/** Which notes of the review queue an action answers: those on one question, up to the last that the admin saw. */
export const settlingSchema = z.object({ question: lineSchema(300), upTo: countSchema });
export type Settling = z.infer<typeof settlingSchema>;

export type Done = z.infer<typeof doneSchema>;

const params = z.object({ bank: idSchema });
const language = z._default(idSchema, 'en');
const versionSchema = lineSchema(64);
const STANDINGS = ['built-in', 'edited', 'added'] as const;

const stateShape = {
  standing: z.enum(STANDINGS),
  retired: z.boolean(),
  /** After an upgrade: the built-in question has changed under the edit, or the edit no longer fits and is not played. */
  upgrade: z.optional(z.enum(['built-in-changed', 'set-aside'])),
};
export type QuestionState = z.infer<z.ZodMiniObject<typeof stateShape>>;

const questionFormSchema = z.object({
  ...stateShape,
  subjectTitle: z.string(),
  fields: z.array(z.unknown()) as unknown as z.ZodMiniType<readonly Field[]>,
  value: formValuesSchema,
  builtIn: z.optional(formValuesSchema),
  picture: z.optional(z.object({ src: z.string(), alt: z.string() })),
  /** Empty for one that does not exist yet. */
  version: z.string(),
  edited: z.optional(z.object({ at: z.number(), by: z.optional(z.string()) })),
});
export type QuestionForm = z.infer<typeof questionFormSchema>;

const changeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('save'), value: formValuesSchema }),
  z.object({ type: z.enum(['retire', 'restore', 'revert']) }),
]);
export type Change = z.infer<typeof changeSchema>;

const refusals = { edited_meanwhile: 409, breaks_rules: 422 } as const;

export const editionRoutes = {
  'GET /api/edition': {
    summary: "The published content files that differ from the app's own, each with its hash",
    access: 'anyone',
    response: z.object({ files: z.record(z.string(), z.string()) }),
  },
  'GET /api/edition/files/:hash': {
    summary: 'One of those files',
    access: 'anyone',
    params: z.object({ hash: hashSchema }),
    response: 'bytes',
  },

  'GET /api/admin/content/:bank': {
    summary: "The themes, levels, puzzles or decks of a bank, which is a game's id or `decks`",
    access: 'admin',
    params,
    query: z.object({ language }),
    response: z.object({
      canAdd: z.boolean(),
      subjects: z.array(
        z.object({ ...stateShape, id: z.string(), title: z.string(), questions: z.number(), changes: z.number() }),
      ),
    }),
  },
  'GET /api/admin/content/:bank/subject': {
    summary: 'One theme, level, puzzle or deck, with what the content check says of it',
    access: 'admin',
    params,
    query: z.object({ subject: subjectIdSchema, language }),
    response: z.object({
      ...stateShape,
      title: z.string(),
      changes: z.number(),
      /** Of all its edits together. */
      version: z.string(),
      /** Of its own fields, where they can be edited. */
      headVersion: z.optional(z.string()),
      canAdd: z.boolean(),
      advice: z.array(z.string()),
    }),
  },
  'GET /api/admin/content/:bank/questions': {
    summary: 'A page of questions: of one subject, with some words in any language, or those that were changed',
    access: 'admin',
    perMinute: 300,
    params,
    query: z.object({
      subject: z.optional(subjectIdSchema),
      search: z.optional(lineSchema(100)),
      only: z.optional(z.literal('changed')),
      from: z.optional(queryCountSchema),
      language,
    }),
    response: z.object({
      total: z.number(),
      pageSize: z.number(),
      questions: z.array(
        z.object({
          ...stateShape,
          subject: z.string(),
          subjectTitle: z.string(),
          item: z.string(),
          title: z.string(),
          detail: z.string(),
        }),
      ),
    }),
  },
  'GET /api/admin/content/:bank/question': {
    summary: "A question's form. The item `_` is the subject's own, and the bank `model` holds model-written questions",
    access: 'admin',
    params,
    query: z.object({ subject: subjectIdSchema, item: idSchema, language }),
    response: questionFormSchema,
  },
  'PUT /api/admin/content/:bank/question': {
    summary:
      'Saves, retires, restores or reverts a question. A new id starts with `own-`. A refusal has a line a field',
    access: 'admin',
    params,
    body: z.object({
      subject: subjectIdSchema,
      item: idSchema,
      basedOn: versionSchema,
      change: changeSchema,
      settles: z.optional(settlingSchema),
    }),
    response: doneSchema,
    refusals,
  },
  'POST /api/admin/content/:bank/revert': {
    summary: 'Drops every edit of a subject. One that an admin added is deleted',
    access: 'admin',
    params,
    body: z.object({ subject: subjectIdSchema, basedOn: versionSchema }),
    response: doneSchema,
    refusals,
  },
  'GET /api/admin/icons': {
    summary: 'Icons for a theme, by English words in their names',
    access: 'admin',
    query: z.object({ search: lineSchema(60) }),
    response: z.object({ icons: z.array(z.object({ name: z.string(), body: z.string() })) }),
  },
} as const satisfies Routes;
