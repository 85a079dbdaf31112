import type { Migration } from '../database/migrate.ts';

/** Entries are read from the tables of their own features. */
export interface FeedTables {
  feedOptOuts: { playerId: string };
}

export const createFeedTables: Migration = async ({ schema, ofPlayer }) => {
  await schema
    .createTable('feedOptOuts')
    .addColumn('playerId', 'text', (column) => ofPlayer(column).primaryKey())
    .execute();
};
