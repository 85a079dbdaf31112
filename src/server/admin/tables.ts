import type { Migration } from '../database/migrate.ts';

export interface AdminTables {
  /** A suspended player's standing in an event, until they are restored. */
  heldStandings: { playerId: string; eventId: string; standing: string };
}

export const createAdminTables: Migration = async ({ schema, required, ofPlayer }) => {
  await schema
    .createTable('heldStandings')
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('eventId', 'text', required)
    .addColumn('standing', 'text', required)
    .addPrimaryKeyConstraint('heldStandingsKey', ['playerId', 'eventId'])
    .execute();
};
