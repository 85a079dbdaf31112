import type { Migration } from '../database/migrate.ts';

export interface TeamRow {
  id: string;
  name: string;
}

export interface TeamTables {
  teams: TeamRow;
  /** `cardsBefore` are those that the player already had in the week of joining, which the team does not get. */
  teamMembers: { playerId: string; teamId: string; isLeader: number; joinedAt: number; cardsBefore: number };
  /** Always from the team's present leader, and good only while the two are friends. */
  teamInvites: { playerId: string; teamId: string; createdAt: number };
  /** A player's best run in an event, of those that they began as a member. */
  teamScores: { playerId: string; eventId: string; teamId: string; score: number };
  /** A team's sum in a week or an event, while it is above 0. `at` is when that last changed. */
  teamTotals: { teamId: string; board: string; size: number; score: number; at: number };
}

export const createTeamTables: Migration = async ({ schema, orderedByKey, required, ofPlayer }) => {
  await schema
    .createTable('teams')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', required)
    .execute();
  const ofTeams = (name: string, key: string[], numbers: string[]) => {
    let table = schema
      .createTable(name)
      .addColumn('teamId', 'text', (column) => column.notNull().references('teams.id').onDelete('cascade'));
    if (key.includes('playerId')) table = table.addColumn('playerId', 'text', ofPlayer);
    for (const number of numbers) table = table.addColumn(number, 'bigint', required);
    return table.addPrimaryKeyConstraint(`${name}Key`, key as never[]).modifyEnd(orderedByKey);
  };
  await ofTeams('teamMembers', ['playerId'], ['isLeader', 'joinedAt', 'cardsBefore']).execute();
  await ofTeams('teamInvites', ['playerId', 'teamId'], ['createdAt']).execute();
  await ofTeams('teamScores', ['playerId', 'eventId'], ['score'])
    .addColumn('eventId', 'text', (column) => column.notNull().references('events.id').onDelete('cascade'))
    .execute();
  await ofTeams('teamTotals', ['teamId', 'board'], ['size', 'score', 'at'])
    .addColumn('board', 'text', required)
    .execute();
  const indexes = {
    teamMembers: ['teamId'],
    teamInvites: ['teamId'],
    teamScores: ['teamId', 'eventId'],
    teamTotals: ['board', 'score desc', 'at', 'teamId', 'size'],
  };
  for (const [table, columns] of Object.entries(indexes))
    await schema.createIndex(`${table}InOrder`).on(table).columns(columns).execute();
};
