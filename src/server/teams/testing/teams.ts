import { range } from '#core/lists.ts';
import { keepResult } from '../../boards/testing/results.ts';
import { about, befriend } from '../../friends/testing/friends.ts';
import { randomId } from '../../ids.ts';

export const inTeam = (team, player) => ({ params: { id: team.id, playerId: player.id } });
export const invite = (leader, team, player) =>
  leader.call('PUT /api/teams/:id/invites/:playerId', inTeam(team, player));
export const accept = (player, team) => player.call('POST /api/teams/:id/join', about(team));
export const leave = (player, team) => player.call('DELETE /api/teams/:id/members/:playerId', inTeam(team, player));
export const ownTeam = async (player) => (await player.call('GET /api/teams')).body.team;

export async function recruit(leader, team, player) {
  await befriend(leader, player);
  await invite(leader, team, player);
  return accept(player, team);
}

/** A team of new guests, who join a millisecond apart. The first leads. */
export async function teamOf(server, size, name = 'Otters') {
  const members = [await server.guest()];
  const team = (await members[0].call('POST /api/teams', { body: { name } })).body;
  for (const _ of range(size - 1)) {
    server.clock.now += 1;
    members.push(await server.guest());
    await recruit(members[0], team, members.at(-1));
  }
  return { ...team, members };
}

/** A run in which this many new cards are answered right. */
export const answerCards = (server, player, count) => keepResult(server, player, { right: range(count).map(randomId) });
