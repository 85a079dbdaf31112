import { teamRoutes } from '#api/teams.ts';
import type { PlayerCard } from '#api/values.ts';
import { weekAt } from '#core/calendar.ts';
import { ok, refuse } from '#core/result.ts';
import { followBeforeReading, followWaitingRuns } from '../runs/waiting.ts';
import { transact, type Trx } from '../database/database.ts';
import { audienceOf } from '../events/standings.ts';
import { eventById } from '../events/views.ts';
import type { Feature, Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import { checkName } from '../players/names.ts';
import { readTeamBoard } from './board.ts';
import { followCards } from './follow.ts';
import {
  addActor,
  disband,
  dropInvite,
  handOver,
  invite,
  join,
  removeMembers,
  rename,
  type Done,
} from './membership.ts';
import { teamIdsOf } from './roster.ts';
import { enterOwnTeam, enterTeam, type Scene } from './scene.ts';
import { catchUp, eventBoard, recountTeamsOf, weekBoard } from './totals.ts';
import { invitesTo, readTeam } from './views.ts';

type Request = { caller: PlayerCard; params: { id: string } };

async function forgetPlayer(services: Services, trx: Trx, playerId: string): Promise<void> {
  await recountTeamsOf(trx, playerId, services.now(), () =>
    trx.deleteFrom('teamScores').where('playerId', '=', playerId).execute(),
  );
  const scene = await enterOwnTeam(services, trx, playerId);
  if (scene) await removeMembers(scene, [playerId]);
}

export const teams: Feature = (services) => {
  const { db, hooks, now, serve } = services;
  followCards(services);
  hooks.playerLeaving.push((trx, playerId) => forgetPlayer(services, trx, playerId));

  /** Changes a team, which its leader may do, and so may the one player whom the change is about. */
  const change = <Code extends string = never>(
    { caller, params }: Request,
    work: (scene: Scene) => Done<Code>,
    aboutId?: string,
  ): Done<Code | 'not_found' | 'forbidden'> =>
    transact(db, async (trx) => {
      const scene = await enterTeam(services, trx, params.id, caller);
      if (!scene) return refuse('not_found');
      return scene.isLeader || aboutId === caller.id ? work(scene) : refuse('forbidden');
    });

  serve(teamRoutes, {
    async 'GET /api/teams'({ caller }) {
      await followBeforeReading(services);
      const [id] = await teamIdsOf(db, [caller.id]);
      const team = id === undefined ? undefined : await readTeam(services, id, caller.id);
      return ok({ team, invites: await invitesTo(db, caller.id) });
    },

    async 'GET /api/teams/:id'({ caller, params }) {
      await followBeforeReading(services);
      const team = await readTeam(services, params.id, caller.id);
      return team ? ok(team) : refuse('not_found');
    },

    async 'POST /api/teams'({ caller, body }) {
      const name = checkName(body.name);
      if (!name.ok) return name;
      const id = randomId();
      await followWaitingRuns(services);
      return transact(db, async (trx) => {
        await trx.insertInto('teams').values({ id, name: name.value }).execute();
        const scene = await enterTeam(services, trx, id, caller);
        if (scene && (await addActor(scene))) {
          scene.announce();
          return ok({ id });
        }
        await trx.deleteFrom('teams').where('id', '=', id).execute();
        return refuse('in_a_team');
      });
    },

    'PUT /api/teams/:id/name': (request) => change(request, (scene) => rename(scene, request.body.name)),

    'DELETE /api/teams/:id': (request) => change(request, disband),

    'PUT /api/teams/:id/invites/:playerId': (request) =>
      change(request, (scene) => invite(scene, request.params.playerId)),

    'DELETE /api/teams/:id/invites/:playerId'(request) {
      const { playerId } = request.params;
      async function drop(scene: Scene): Done {
        if (await dropInvite(scene, playerId)) scene.announce();
        return ok({});
      }
      return change(request, drop, playerId);
    },

    async 'POST /api/teams/:id/join'(request) {
      // Or the cards of a run that is still waiting would count for the team.
      await followWaitingRuns(services);
      return change(request, join, request.caller.id);
    },

    'DELETE /api/teams/:id/members/:playerId'(request) {
      const { playerId } = request.params;
      return change(request, (scene) => removeMembers(scene, [playerId]), playerId);
    },

    'DELETE /api/teams/:id/hidden-members': (request) => change(request, (scene) => removeMembers(scene, scene.hidden)),

    'PUT /api/teams/:id/leader/:playerId': (request) =>
      change(request, (scene) => handOver(scene, request.params.playerId)),

    async 'GET /api/boards/teams'({ caller }) {
      await followBeforeReading(services);
      await catchUp(db, await teamIdsOf(db, [caller.id]), now());
      return ok(await readTeamBoard(db, weekBoard(weekAt(now())), await audienceOf(services, caller.id)));
    },

    async 'GET /api/events/:id/teams'({ caller, params }) {
      if (!(await eventById(db, params.id))) return refuse('not_found');
      return ok(await readTeamBoard(db, eventBoard(params.id), await audienceOf(services, caller.id)));
    },
  });
};
