import * as z from 'zod/mini';
import { countSchema, idSchema, subjectSchema } from '#core/run-schema.ts';
import type { LessonQuestion } from '#games/lesson.ts';
import { CAUSE_PATTERNS, LONGEST_MESSAGE } from './error-cause.ts';
import { inLanguageSchema } from './events.ts';
import { FUNNEL_STEPS, PERIODS } from './figure-scales.ts';
import type { Routes } from './route.ts';
import { byIdSchema, doneSchema, lineSchema } from './values.ts';

const upTo = (most: number) => countSchema.check(z.lte(most));
const matching = (pattern: RegExp) => z.string().check(z.regex(pattern));

const visitSchema = z.object({
  /** Made up for each visit. A later report on it replaces the earlier. */
  id: matching(/^[0-9a-f]{32}$/),
  /** For which the app was on screen. */
  seconds: upTo(86_400),
  /** How many steps of the funnel it took. */
  steps: upTo(FUNNEL_STEPS.length),
  /** The game of each run that was begun and has not ended. */
  left: z.array(idSchema).check(z.maxLength(50)),
});
export type Visit = z.infer<typeof visitSchema>;

const causeSchema = z.object({
  kind: matching(CAUSE_PATTERNS.kind),
  message: lineSchema(LONGEST_MESSAGE),
  frame: matching(CAUSE_PATTERNS.frame),
  place: matching(CAUSE_PATTERNS.section),
  count: upTo(100).check(z.gte(1)),
});

const periodSchema = z.extend(inLanguageSchema, {
  days: z._default(z.pipe(z.coerce.number(), z.literal(PERIODS)), 30),
});
const countsSchema = z.array(countSchema);

const overviewSchema = z.object({
  days: z.array(z.object({ date: z.string(), visits: countSchema, runs: countSchema })),
  /** How many visits came as far as each step. */
  funnel: countsSchema,
  visitLengths: countsSchema,
  games: z.array(
    z.object({
      game: z.string(),
      finished: countSchema,
      endedEarly: countSchema,
      left: countSchema,
      asked: countSchema,
      right: countSchema,
      pace: countsSchema,
      aids: z.array(z.object({ aid: z.string(), uses: countSchema })),
    }),
  ),
  /** The most played first. Players' own decks are counted together, without a subject. */
  subjects: z.array(
    z.object({ game: z.string(), subject: z.optional(subjectSchema), runs: countSchema, finished: countSchema }),
  ),
});
export type Overview = z.infer<typeof overviewSchema>;

const answeredSchema = z.object({
  question: z.unknown() as z.ZodMiniType<LessonQuestion, LessonQuestion>,
  right: countSchema,
  wrong: countSchema,
  skipped: countSchema,
});
export type Answered = z.infer<typeof answeredSchema>;

const errorGroupSchema = z.object({
  id: z.string(),
  source: z.enum(['client', 'server']),
  kind: z.string(),
  message: z.string(),
  frame: z.string(),
  place: z.string(),
  count: countSchema,
  firstAt: countSchema,
  lastAt: countSchema,
});
export type ErrorGroup = z.infer<typeof errorGroupSchema>;

export const figureRoutes = {
  'POST /api/figures/visits': {
    summary: 'Reports a visit so far, and the errors since its last report. Nothing is kept of a player who opted out',
    access: 'anyone',
    perMinute: 1200,
    body: z.object({ visit: visitSchema, errors: z.array(causeSchema).check(z.maxLength(10)) }),
    bodyLimit: 16 * 1024,
    response: doneSchema,
  },
  'PUT /api/figures/choice': {
    summary: 'Opts the player out of the figures, which removes what they have added, or in again from now on',
    access: 'player',
    perMinute: 30,
    body: z.object({ isCounted: z.boolean() }),
    response: doneSchema,
  },
  'GET /api/admin/figures': {
    summary: 'Visits, runs, the funnel, pace, power cards and subjects, over the last days in UTC',
    access: 'admin',
    query: periodSchema,
    response: overviewSchema,
  },
  'GET /api/admin/figures/questions': {
    summary: 'How each question of a built-in subject was answered, the hardest first',
    access: 'admin',
    query: z.extend(periodSchema, { game: idSchema, subject: lineSchema(200) }),
    response: z.object({ subject: subjectSchema, questions: z.array(answeredSchema) }),
  },
  'GET /api/admin/errors': {
    summary: 'Errors of clients and of the server, grouped by cause, the last seen first',
    access: 'admin',
    response: z.object({ groups: z.array(errorGroupSchema) }),
  },
  'DELETE /api/admin/errors/:id': {
    summary: 'Forgets a group of errors, until its cause comes again',
    access: 'admin',
    params: byIdSchema,
    response: doneSchema,
  },
} as const satisfies Routes;
