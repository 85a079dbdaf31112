import { expect, test } from 'vitest';
import { about } from '../friends/testing/friends.ts';
import { answerCards, ownTeam, teamOf } from '../teams/testing/teams.ts';
import { testServer } from '../testing/server.ts';
import { newAdmin } from './testing/admins.ts';

const server = await testServer();
const admin = await newAdmin(server);

test('a report on a leader shows their team, which an admin can rename and disband', async () => {
  const team = await teamOf(server, 3, 'Teacher Stinks');
  const [leader, member] = team.members;
  const onBoard = async () => (await member.call('GET /api/boards/teams')).body.top.map(({ name }) => name);
  const rename = async (name) =>
    (await admin.call('PUT /api/admin/teams/:id/name', { ...about(team), body: { name } })).body;
  await answerCards(server, leader, 4);
  await member.call('PUT /api/player-reports/:id', { ...about(leader), body: { reason: 'name', note: '' } });
  const { players } = (await admin.call('GET /api/admin/reports')).body;
  expect(players[0].account.team).toEqual({ id: team.id, name: 'Teacher Stinks' });

  expect(await rename(' ')).toHaveProperty('code');
  expect(await onBoard()).toEqual(['Teacher Stinks']);
  expect(await rename('Otters')).toEqual({});
  expect(await onBoard()).toEqual(['Otters']);

  expect((await admin.call('DELETE /api/admin/teams/:id', about(team))).body).toEqual({});
  expect([await onBoard(), await ownTeam(member)]).toEqual([[], undefined]);
  expect(await rename('Herons')).toEqual({ code: 'not_found' });
});
