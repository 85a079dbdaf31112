import type { TeamEvent, TeamNews } from '#api/teams.ts';
import type { PlayerCard } from '#api/values.ts';
import { weekAt } from '#core/calendar.ts';
import { afterCommit, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tell } from '../news/tell.ts';
import { hiddenAmong, lockTeam, membersOf, type Member } from './roster.ts';
import type { TeamRow } from './tables.ts';

/** A locked team, as it was before the change that one player is making to it. */
export interface Scene {
  trx: Trx;
  now: number;
  team: TeamRow;
  members: Member[];
  actor: PlayerCard;
  isLeader: boolean;
  /** Those whom the actor is not shown. */
  hidden: string[];
  /** Refreshes the screens of the members and the invited, and tells these players what happened. */
  announce(event?: TeamEvent, playerIds?: readonly string[]): void;
}

export async function enterTeam(
  services: Services,
  trx: Trx,
  teamId: string,
  actor: PlayerCard,
): Promise<Scene | undefined> {
  const team = await lockTeam(trx, teamId);
  if (!team) return undefined;
  const now = services.now();
  const members = await membersOf(trx, [teamId], weekAt(now));
  const invites = await trx.selectFrom('teamInvites').select('playerId').where('teamId', '=', teamId).execute();
  const hidden = await hiddenAmong(trx, members, actor.id);
  const concerned = [actor.id, ...members.map(({ id }) => id), ...invites.map(({ playerId }) => playerId)];

  function announce(event?: TeamEvent, playerIds: readonly string[] = []): void {
    for (const id of new Set([...concerned, ...playerIds])) {
      const isTold = event && playerIds.includes(id) && id !== actor.id && !hidden.includes(id);
      const news: TeamNews = isTold
        ? { type: 'team', event, name: team?.name ?? '', other: { id: actor.id, alias: actor.alias } }
        : { type: 'team', event: 'changed' };
      afterCommit(trx, () => tell(services.bus, id, news));
    }
  }
  const isLeader = members.some((member) => member.id === actor.id && member.isLeader);
  return { trx, now, team, members, actor, isLeader, hidden, announce };
}

/** Undefined for a player without a team. */
export async function enterOwnTeam(services: Services, trx: Trx, playerId: string): Promise<Scene | undefined> {
  const member = await trx
    .selectFrom('teamMembers')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['teamId', 'alias'])
    .where('playerId', '=', playerId)
    .executeTakeFirst();
  return member && enterTeam(services, trx, member.teamId, { id: playerId, alias: member.alias });
}
