import * as z from 'zod/mini';
import { countSchema, idSchema } from '#core/run-schema.ts';
import { eventSchema, inLanguageSchema } from './events.ts';
import { NAME_REFUSALS } from './names.ts';
import { sessionSchema } from './players.ts';
import type { Routes } from './route.ts';
import { byIdSchema, doneSchema, lineSchema, playerCardSchema } from './values.ts';

const accountSchema = z.extend(sessionSchema.shape.player, {
  username: z.nullable(z.string()),
  /** Null unless they are suspended. Then the reason that they are shown, which may be empty. */
  suspension: z.nullable(z.string()),
  createdAt: countSchema,
  team: z.optional(z.object({ id: z.string(), name: z.string() })),
});
export type Account = z.infer<typeof accountSchema>;

const reportedSchema = z.object({
  account: accountSchema,
  count: countSchema,
  /** The latest few. `alias` is the one that was reported. */
  reports: z.array(
    z.object({ by: playerCardSchema, alias: z.string(), reason: z.string(), note: z.string(), at: countSchema }),
  ),
});
export type Reported = z.infer<typeof reportedSchema>;

const amongSchema = z.enum(['all', 'members', 'admins', 'suspended']);
export type Among = z.infer<typeof amongSchema>;

export const adminRoutes = {
  'GET /api/admin': {
    summary: 'How many reported players, and how many questions, wait for an admin',
    access: 'admin',
    response: z.object({ reports: countSchema, questions: countSchema }),
  },
  'GET /api/admin/reports': {
    summary: 'The 50 players with the most open reports',
    access: 'admin',
    response: z.object({ players: z.array(reportedSchema) }),
  },
  'DELETE /api/admin/reports/:id': {
    summary: 'Closes the reports on a player that were made up to a time, so that none is closed unread',
    access: 'admin',
    params: byIdSchema,
    body: z.object({ upTo: countSchema }),
    response: doneSchema,
  },
  'GET /api/admin/accounts': {
    summary: 'The 50 newest players whose alias or username holds this text',
    access: 'admin',
    query: z.object({ name: z._default(lineSchema(64), ''), among: z._default(amongSchema, 'all') }),
    response: z.object({ accounts: z.array(accountSchema), hasMore: z.boolean() }),
  },
  'GET /api/admin/accounts/:id': {
    summary: 'A player, and how much they have on the server',
    access: 'admin',
    params: byIdSchema,
    response: z.extend(accountSchema, {
      hasGoogle: z.boolean(),
      runs: countSchema,
      decks: countSchema,
      friends: countSchema,
      devices: countSchema,
      reports: countSchema,
      lastRunAt: z.nullable(countSchema),
    }),
  },
  'PUT /api/admin/accounts/:id/alias': {
    summary: "Changes a player's alias. Without one, it makes one up",
    access: 'admin',
    params: byIdSchema,
    body: z.object({ alias: z.optional(z.string().check(z.maxLength(200))) }),
    response: playerCardSchema,
    refusals: NAME_REFUSALS,
  },
  'PUT /api/admin/accounts/:id/role': {
    summary: 'Grants or takes the admin role',
    access: 'admin',
    params: byIdSchema,
    body: z.object({ role: z.enum(['member', 'admin']) }),
    response: doneSchema,
    refusals: { is_guest: 409, is_suspended: 409, last_admin: 409 },
  },
  'PUT /api/admin/accounts/:id/suspension': {
    summary: 'Takes a player off the boards and out of play with others. They are shown the reason',
    access: 'admin',
    params: byIdSchema,
    body: z.object({ reason: lineSchema(200) }),
    response: doneSchema,
    refusals: { is_admin: 409 },
  },
  'DELETE /api/admin/accounts/:id/suspension': {
    summary: 'Restores a suspended player, and their places on the boards',
    access: 'admin',
    params: byIdSchema,
    response: doneSchema,
  },
  'POST /api/admin/accounts/:id/recovery-code': {
    summary: "Replaces a player's recovery code. Their password works until the code is used",
    access: 'admin',
    perMinute: 30,
    params: byIdSchema,
    response: z.object({ recoveryCode: z.string() }),
    refusals: { no_password: 409 },
  },
  'DELETE /api/admin/accounts/:id': {
    summary: 'Deletes a player and all that is theirs. Their alias confirms it',
    access: 'admin',
    params: byIdSchema,
    body: z.object({ alias: lineSchema(200) }),
    response: doneSchema,
    refusals: { is_admin: 409, wrong_alias: 422 },
  },
  'PUT /api/admin/teams/:id/name': {
    summary: 'Renames a team',
    access: 'admin',
    params: byIdSchema,
    body: z.object({ name: z.string().check(z.maxLength(200)) }),
    response: doneSchema,
    refusals: NAME_REFUSALS,
  },
  'DELETE /api/admin/teams/:id': {
    summary: 'Disbands a team',
    access: 'admin',
    params: byIdSchema,
    response: doneSchema,
  },
  'GET /api/admin/events': {
    summary: 'Active and upcoming events and the latest completed ones, with how many have joined each',
    access: 'admin',
    query: inLanguageSchema,
    response: z.object({
      now: countSchema,
      events: z.array(z.extend(eventSchema, { players: countSchema, isWeekly: z.boolean() })),
    }),
  },
  'POST /api/admin/events': {
    summary: 'Makes an event on built-in content. Without a start, or with one in the past, it starts now',
    access: 'admin',
    body: z.object({
      game: idSchema,
      subjectId: lineSchema(200),
      options: z.record(z.string(), z.unknown()),
      startsAt: z.optional(countSchema),
      endsAt: countSchema,
    }),
    response: z.object({ id: z.string() }),
    refusals: { not_built_in: 422, ends_too_soon: 422, ends_too_late: 422, too_many_events: 409 },
  },
  'POST /api/admin/events/:id/end': {
    summary: 'Ends an event now, or calls it off if it has not started. Runs that have begun still count',
    access: 'admin',
    params: byIdSchema,
    response: doneSchema,
    refusals: { weekly_not_started: 409 },
  },
} as const satisfies Routes;
