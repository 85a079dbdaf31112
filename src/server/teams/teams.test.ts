import { expect, test } from 'vitest';
import { about, befriend } from '../friends/testing/friends.ts';
import { testServer } from '../testing/server.ts';
import { hearNews } from '../testing/sockets.ts';
import { accept, inTeam, invite, leave, ownTeam, recruit, teamOf } from './testing/teams.ts';

const server = await testServer();

const codeOf = async (answer) => (await answer).body.code;
const create = (player, name) => player.call('POST /api/teams', { body: { name } });
const invitesOf = async (player) => (await player.call('GET /api/teams')).body.invites;
const leadersOf = async (player) =>
  (await ownTeam(player)).members.filter(({ isLeader }) => isLeader).map(({ id }) => id);
const isGone = async ({ id }) =>
  !(await server.db.selectFrom('teams').select('id').where('id', '=', id).executeTakeFirst());

async function invited(team) {
  const player = await server.guest();
  await befriend(team.members[0], player);
  await invite(team.members[0], team, player);
  return player;
}

test.each([
  ['  ', 'name_empty'],
  ['x'.repeat(25), 'name_too_long'],
  ['Ot\u202Eters', 'name_characters'],
  ['a\u0000b', 'name_characters'],
  ['fuck', 'name_rude'],
])('the name %j is refused as %s, for a new team and in a renaming', async (name, code) => {
  const { members, id } = await teamOf(server, 1);
  expect(await codeOf(create(await server.guest(), name))).toBe(code);
  expect(await codeOf(members[0].call('PUT /api/teams/:id/name', { params: { id }, body: { name } }))).toBe(code);
  expect((await ownTeam(members[0])).name).toBe('Otters');
});

test.each(['<b>Đội</b> {{x}}', "'); drop table teams--", '100% _?'])('the name %j stays text', async (name) => {
  const team = await teamOf(server, 1, ` ${name} `);
  expect((await invitesOf(await invited(team)))[0].name).toBe(name);
});

test('an invite is heard at once and only once, and so is its acceptance', async () => {
  const [team, bob] = [await teamOf(server, 1), await server.guest()];
  const [ann] = team.members;
  expect(await codeOf(invite(ann, team, bob))).toBe('not_friends');
  expect(await codeOf(accept(bob, team))).toBe('not_found');
  await befriend(ann, bob);
  const [annHears, bobHears] = [await hearNews(server, ann), await hearNews(server, bob)];
  await invite(ann, team, bob);
  await invite(ann, team, bob);
  const leader = { id: ann.id, alias: ann.alias };
  expect(await bobHears.next('team')).toEqual({ type: 'team', event: 'invited', name: 'Otters', other: leader });
  expect(await invitesOf(bob)).toEqual([{ id: team.id, name: 'Otters', leader }]);
  expect((await ownTeam(ann)).invited).toEqual([{ id: bob.id, alias: bob.alias }]);

  await annHears.next('team');
  for (const answer of [await accept(bob, team), await accept(bob, team)]) expect(answer.status).toBe(200);
  expect(await annHears.next('team')).toMatchObject({ event: 'joined', other: { id: bob.id } });
  expect((await bobHears.next('team')).event).toBe('changed');
  expect((await bob.call('GET /api/teams')).body).toMatchObject({ team: { size: 2, invited: [] }, invites: [] });
});

test('an invite ends when it is declined or withdrawn, with the friendship, and with its leader', async () => {
  const team = await teamOf(server, 2);
  const [ann, bob] = team.members;
  for (const end of [
    (player) => player.call('DELETE /api/teams/:id/invites/:playerId', inTeam(team, player)),
    (player) => ann.call('DELETE /api/teams/:id/invites/:playerId', inTeam(team, player)),
    (player) => player.call('DELETE /api/friends/:id', about(ann)),
    async (player) => {
      await befriend(player, bob);
      await ann.call('PUT /api/teams/:id/leader/:playerId', inTeam(team, bob));
    },
  ]) {
    const player = await invited(team);
    expect(await invitesOf(player)).toHaveLength(1);
    await end(player);
    expect([await invitesOf(player), await codeOf(accept(player, team))]).toEqual([[], 'not_found']);
  }
});

test('a team takes ten, also when two accept the last place at once', async () => {
  const team = await teamOf(server, 9);
  const rivals = [await invited(team), await invited(team)];
  const codes = await Promise.all(rivals.map((player) => codeOf(accept(player, team))));
  expect(codes.toSorted()).toEqual(['team_full', undefined]);
  const late = await server.guest();
  await befriend(team.members[0], late);
  expect((await invite(team.members[0], team, late)).body).toEqual({ code: 'team_full', detail: '10' });
});

test('a player is in one team at a time, and keeps an invite to another', async () => {
  const [otters, herons] = [await teamOf(server, 2), await teamOf(server, 1, 'Herons')];
  const bob = otters.members[1];
  expect(await codeOf(create(bob, 'Second'))).toBe('in_a_team');
  expect(await server.db.selectFrom('teams').select('id').where('name', '=', 'Second').execute()).toEqual([]);
  expect(await codeOf(recruit(herons.members[0], herons, bob))).toBe('in_a_team');
  await leave(bob, otters);
  await accept(bob, herons);
  expect((await ownTeam(bob)).name).toBe('Herons');
});

test('only the leader manages, and only their own members', async () => {
  const [team, other] = [await teamOf(server, 3), await teamOf(server, 2)];
  const [ann, bob, cat] = team.members;
  const asBob = [
    ['PUT /api/teams/:id/name', { ...about(team), body: { name: 'Mine' } }],
    ['DELETE /api/teams/:id', about(team)],
    ['DELETE /api/teams/:id/hidden-members', about(team)],
    ['PUT /api/teams/:id/invites/:playerId', inTeam(team, ann)],
    ['DELETE /api/teams/:id/members/:playerId', inTeam(team, cat)],
    ['PUT /api/teams/:id/leader/:playerId', inTeam(team, bob)],
  ];
  for (const [route, input] of asBob) expect(await codeOf(bob.call(route, input)), route).toBe('forbidden');
  await ann.call('DELETE /api/teams/:id/members/:playerId', inTeam(team, other.members[1]));
  expect(await codeOf(ann.call('PUT /api/teams/:id/leader/:playerId', inTeam(team, other.members[1])))).toBe(
    'not_found',
  );
  expect((await ownTeam(other.members[1])).size).toBe(2);

  await ann.call('PUT /api/teams/:id/leader/:playerId', inTeam(team, bob));
  expect(await leadersOf(cat)).toEqual([bob.id]);
  await bob.call('DELETE /api/teams/:id/members/:playerId', inTeam(team, ann));
  expect(await ownTeam(ann)).toBeUndefined();
  await bob.call('DELETE /api/teams/:id', about(team));
  expect([await ownTeam(cat), await isGone(team)]).toEqual([undefined, true]);
});

test.each([
  ['leaves', leave],
  ['deletes their account', (player) => player.call('DELETE /api/account', { body: {} })],
])('when the leader %s the longest-standing member leads, and the last takes the team along', async (_, go) => {
  const team = await teamOf(server, 3);
  const [ann, bob, cat] = team.members;
  const news = await hearNews(server, bob);
  await go(ann, team);
  expect(await leadersOf(cat)).toEqual([bob.id]);
  expect((await news.next('team')).event).toBe('promoted');
  await go(bob, team);
  await go(cat, team);
  expect(await isGone(team)).toBe(true);
});
