import type { Team, TeamInvite } from '#api/teams.ts';
import { weekAt } from '#core/calendar.ts';
import type { Database } from '../database/database.ts';
import { audienceOf } from '../events/standings.ts';
import type { Services } from '../feature.ts';
import { placeOf } from './board.ts';
import { hiddenAmong, membersOf, openInvites } from './roster.ts';
import { catchUp, weekBoard } from './totals.ts';

export async function invitesTo(db: Database, playerId: string): Promise<TeamInvite[]> {
  const rows = await openInvites(db)
    .innerJoin('teams', 'teams.id', 'invite.teamId')
    .innerJoin('players', 'players.id', 'leader.playerId')
    .select(['teams.id', 'name', 'players.id as leaderId', 'alias'])
    .where('invite.playerId', '=', playerId)
    .where('suspension', 'is', null)
    .execute();
  return rows.map(({ id, name, leaderId, alias }) => ({ id, name, leader: { id: leaderId, alias } }));
}

/** Undefined alike for a team that does not exist and for one that this player is not shown. */
export async function readTeam(services: Services, id: string, playerId: string): Promise<Team | undefined> {
  const [db, now] = [services.db, services.now()];
  const audience = await audienceOf(services, playerId);
  const { only } = audience;
  const everyone = await membersOf(db, [id], weekAt(now));
  const hidden = new Set(await hiddenAmong(db, everyone, playerId));
  const own = everyone.find((member) => member.id === playerId);
  // In a school, those outside a team see only their friends in it.
  const members = everyone.filter((member) => !hidden.has(member.id) && (own || !only || only.includes(member.id)));
  const isLeaderHidden = everyone.some((member) => member.isLeader && hidden.has(member.id));
  if (!own && (members.length === 0 || isLeaderHidden)) return undefined;

  await catchUp(db, [id], now);
  const place = await placeOf(db, weekBoard(weekAt(now)), id, audience);
  const invited = openInvites(db)
    .innerJoin('players', 'players.id', 'invite.playerId')
    .select(['players.id', 'alias'])
    .where('invite.teamId', '=', id)
    .where('suspension', 'is', null);
  return (
    place && {
      ...place,
      members: members.toSorted((a, b) => b.cards - a.cards),
      invited: own?.isLeader ? await invited.execute() : [],
    }
  );
}
