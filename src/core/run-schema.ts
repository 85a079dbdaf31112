import * as z from 'zod/mini';
import { isLocalDate } from './calendar.ts';
import { TIME_FACTORS } from './driver.ts';
import { ORIGIN_KINDS, RUN_FORMAT, RUN_FORMAT_VERSION } from './run-record.ts';

export const countSchema = z.int().check(z.gte(0));
export const idSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));
export const hashSchema = z.string().check(z.regex(/^[0-9a-f]{64}$/));
export const seedSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/));
export const localDateSchema = z.string().check(z.refine(isLocalDate, 'expected a date such as 2026-12-25'));
export const subjectSchema = z.object({ id: z.string(), title: z.string() });

export const clockActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['pause', 'resume', 'end']) }),
  z.object({ type: z.literal('extra-time'), factor: z.literal(TIME_FACTORS) }),
  z.object({ type: z.literal('outage'), forMs: countSchema, downMs: z.optional(countSchema) }),
]);

const outcomeSchema = z.object({
  score: z.number(),
  rank: z.array(z.number()),
  division: z.array(z.string()),
  items: z.array(z.object({ id: z.string(), verdict: z.enum(['right', 'wrong', 'skipped']) })),
  summary: z.unknown(),
  endedEarly: z.boolean(),
  timeFactor: z.literal(TIME_FACTORS),
});

/** What all games' records share. Options, actions and content are then checked by the game's own schemas. */
export const runRecordSchema = z.object({
  format: z.literal(RUN_FORMAT),
  version: z.literal(RUN_FORMAT_VERSION),
  id: idSchema,
  game: idSchema,
  rulesVersion: countSchema,
  contentHash: hashSchema,
  subject: subjectSchema,
  seed: seedSchema,
  options: z.unknown(),
  origin: z.optional(z.object({ kind: z.enum(ORIGIN_KINDS), id: idSchema })),
  startedAt: countSchema,
  localDate: localDateSchema,
  minutesAheadOfUtc: z.optional(z.int().check(z.gte(-1440), z.lte(1440))),
  language: z.optional(z.string().check(z.maxLength(20))),
  clockMs: countSchema,
  outcome: z.optional(outcomeSchema),
  actions: z.array(z.object({ at: countSchema, action: z.looseObject({ type: z.string() }) })),
});
