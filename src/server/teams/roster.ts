import { sql, type SelectQueryBuilder } from 'kysely';
import type { TeamMember } from '#api/teams.ts';
import { DAY_MS } from '#core/calendar.ts';
import { WEEKLY_CARDS } from '../boards/keys.ts';
import type { Database, Trx } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import { hiddenFrom } from '../friends/relations.ts';
import type { TeamRow } from './tables.ts';

export interface Member extends TeamMember {
  teamId: string;
  isSuspended: boolean;
}

/** Reads a team, whose members and sums nothing else can then change until the transaction ends. */
export function lockTeam(trx: Trx, id: string): Promise<TeamRow | undefined> {
  return trx
    .updateTable('teams')
    .set({ name: sql`name` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

export async function teamIdsOf(db: Database, playerIds: readonly string[]): Promise<string[]> {
  const rows = await db.selectFrom('teamMembers').select('teamId').where('playerId', 'in', playerIds).execute();
  return [...new Set(rows.map(({ teamId }) => teamId))];
}

/** The longest-standing first, each with the cards of this week that they answered as a member. */
export async function membersOf(db: Database, teamIds: readonly string[], week: number): Promise<Member[]> {
  const rows = await db
    .selectFrom('teamMembers as member')
    .innerJoin('players', 'players.id', 'member.playerId')
    .leftJoin('boardBests as best', (join) =>
      join.onRef('best.playerId', '=', 'member.playerId').on('week', '=', week).on('board', '=', WEEKLY_CARDS),
    )
    .select(['id', 'alias', 'suspension', 'teamId', 'isLeader', 'joinedAt', 'cardsBefore', 'score'])
    .where('teamId', 'in', teamIds)
    .orderBy('joinedAt')
    .orderBy('id')
    .execute();
  return rows.map(({ isLeader, suspension, joinedAt, cardsBefore, score, ...member }) => ({
    ...member,
    isLeader: isLeader === 1,
    isSuspended: suspension !== null,
    cards: Math.max(0, (score ?? 0) - (joinedAt >= week * DAY_MS ? cardsBefore : 0)),
  }));
}

/** The members who are suspended, and everyone across a block from this player. */
export async function hiddenAmong(db: Database, members: readonly Member[], playerId: string): Promise<string[]> {
  return [...members.filter(({ isSuspended }) => isSuspended).map(({ id }) => id), ...(await hiddenFrom(db, playerId))];
}

type InviteTables = Tables & { invite: Tables['teamInvites']; leader: Tables['teamMembers'] };

/** The invites that can be accepted. A block or the end of a friendship takes one out of force. */
export function openInvites(
  db: Database,
): SelectQueryBuilder<InviteTables, 'invite' | 'leader' | 'friendships', object> {
  return db
    .selectFrom('teamInvites as invite')
    .innerJoin('teamMembers as leader', (join) =>
      join.onRef('leader.teamId', '=', 'invite.teamId').on('isLeader', '=', 1),
    )
    .innerJoin('friendships', (join) =>
      join.onRef('friendships.playerId', '=', 'leader.playerId').onRef('otherId', '=', 'invite.playerId'),
    )
    .orderBy('invite.createdAt', 'desc');
}
