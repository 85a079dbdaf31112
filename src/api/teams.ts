import * as z from 'zod/mini';
import { countSchema, idSchema } from '#core/run-schema.ts';
import { NAME_REFUSALS } from './names.ts';
import type { Routes } from './route.ts';
import { byIdSchema, doneSchema, playerCardSchema, type PlayerCard } from './values.ts';

/** `size` and `score` take in members whom the caller is not shown. `rank` is missing while the team has none. */
const placeSchema = z.object({
  id: z.string(),
  name: z.string(),
  size: countSchema,
  score: z.number(),
  rank: z.optional(countSchema),
});
export type TeamPlace = z.infer<typeof placeSchema>;

const memberSchema = z.extend(playerCardSchema, { isLeader: z.boolean(), cards: countSchema });
export type TeamMember = z.infer<typeof memberSchema>;

/** Its score and rank are this week's. Only its leader is given `invited`. */
const teamSchema = z.extend(placeSchema, { members: z.array(memberSchema), invited: z.array(playerCardSchema) });
export type Team = z.infer<typeof teamSchema>;

const inviteSchema = z.object({ id: z.string(), name: z.string(), leader: playerCardSchema });
export type TeamInvite = z.infer<typeof inviteSchema>;

const boardSchema = z.object({
  /** The best 50. A rank is missing where its team's leader is hidden. */
  top: z.array(z.extend(placeSchema, { rank: countSchema })),
  own: z.optional(placeSchema),
  teams: countSchema,
  /** In school mode it holds only the teams of the caller and their friends. */
  friendsOnly: z.boolean(),
});
export type TeamBoard = z.infer<typeof boardSchema>;

export type TeamEvent = 'invited' | 'joined' | 'promoted' | 'removed' | 'disbanded';
export type TeamNews =
  { type: 'team'; event: 'changed' } | { type: 'team'; event: TeamEvent; name: string; other: PlayerCard };

const nameSchema = z.object({ name: z.string().check(z.maxLength(200)) });
const change = { access: 'player', perMinute: 30, params: byIdSchema, response: doneSchema } as const;
const aboutPlayer = { ...change, params: z.object({ id: idSchema, playerId: idSchema }) } as const;

/** What only a team's leader may do is `forbidden` to everyone else. */
export const teamRoutes = {
  'GET /api/teams': {
    summary: "The player's team, and the teams that have invited them",
    access: 'player',
    response: z.object({ team: z.optional(teamSchema), invites: z.array(inviteSchema) }),
  },
  'GET /api/teams/:id': {
    summary: 'A team, with what each member has added this week',
    access: 'player',
    params: byIdSchema,
    response: teamSchema,
  },
  'POST /api/teams': {
    summary: 'Starts a team, with the player as its leader',
    access: 'player',
    perMinute: 20,
    body: nameSchema,
    response: byIdSchema,
    refusals: { ...NAME_REFUSALS, in_a_team: 409 },
  },
  'PUT /api/teams/:id/name': { summary: 'Renames a team', ...change, body: nameSchema, refusals: NAME_REFUSALS },
  'DELETE /api/teams/:id': { summary: 'Disbands a team', ...change },
  'PUT /api/teams/:id/invites/:playerId': {
    summary: "Invites one of the leader's friends",
    ...aboutPlayer,
    refusals: { not_friends: 403, team_full: 409 },
  },
  'DELETE /api/teams/:id/invites/:playerId': {
    summary: "Declines the caller's own invite, or withdraws another's",
    ...aboutPlayer,
  },
  'POST /api/teams/:id/join': { summary: 'Accepts an invite', ...change, refusals: { in_a_team: 409, team_full: 409 } },
  'DELETE /api/teams/:id/members/:playerId': { summary: 'Leaves a team, or removes another member', ...aboutPlayer },
  'DELETE /api/teams/:id/hidden-members': {
    summary: 'Removes the members whom a block or a suspension hides from the leader',
    ...change,
  },
  'PUT /api/teams/:id/leader/:playerId': { summary: 'Hands a team over to another member', ...aboutPlayer },
  'GET /api/boards/teams': {
    summary: 'The teams whose members answered the most different cards right this week',
    access: 'player',
    perMinute: 10,
    response: boardSchema,
  },
  'GET /api/events/:id/teams': {
    summary: "An event's teams, by the sum of their members' best scores",
    access: 'player',
    perMinute: 60,
    perMinuteAlike: 10,
    params: byIdSchema,
    response: boardSchema,
  },
} as const satisfies Routes;
