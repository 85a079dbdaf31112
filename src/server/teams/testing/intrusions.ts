import { about, befriend } from '../../friends/testing/friends.ts';
import { inTeam, invite, recruit } from './teams.ts';

/** The owner leads a team with one more member, and has an invite to another, whose name is the secret. */
async function atOwnersTeam({ server, owner, secret }) {
  const [member, friend] = [await server.guest(), await server.guest()];
  const team = (await owner.call('POST /api/teams', { body: { name: 'Otters' } })).body;
  await recruit(owner, team, member);
  const other = (await friend.call('POST /api/teams', { body: { name: 'Herons' } })).body;
  await server.db.updateTable('teams').set({ name: secret }).where('id', '=', other.id).execute();
  await befriend(owner, friend);
  await invite(friend, other, owner);
  return { team, other, member };
}

const at = (inputOf) => async (scene) => inputOf({ ...scene, ...(await atOwnersTeam(scene)) });
const ofTeam = at(({ team }) => about(team));

export const intrusions = {
  'GET /api/teams': at(() => ({})),
  'GET /api/teams/:id': ofTeam,
  'POST /api/teams': at(() => ({ body: { name: 'Otters' } })),
  'PUT /api/teams/:id/name': at(({ team }) => ({ ...about(team), body: { name: 'Mine' } })),
  'DELETE /api/teams/:id': ofTeam,
  'PUT /api/teams/:id/invites/:playerId': at(({ team, intruder }) => inTeam(team, intruder)),
  'DELETE /api/teams/:id/invites/:playerId': at(({ other, owner }) => inTeam(other, owner)),
  'POST /api/teams/:id/join': at(({ other }) => about(other)),
  'DELETE /api/teams/:id/members/:playerId': at(({ team, owner }) => inTeam(team, owner)),
  'DELETE /api/teams/:id/hidden-members': ofTeam,
  'PUT /api/teams/:id/leader/:playerId': at(({ team, member }) => inTeam(team, member)),
  'GET /api/boards/teams': at(() => ({})),
  'GET /api/events/:id/teams': async ({ server }) =>
    about((await server.call('GET /api/events/active')).body.events[0]),
};
