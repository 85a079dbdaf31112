import type { Migration } from '../database/migrate.ts';

/** Every other kind of entry is read from the table of its own feature. */
export interface FeedTables {
  feedAchievements: { playerId: string; achievement: string; at: number };
  feedOptOuts: { playerId: string };
}

export const createFeedTables: Migration = async ({ schema, orderedByKey, required, ofPlayer }) => {
  await schema
    .createTable('feedAchievements')
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('achievement', 'text', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('feedAchievementsKey', ['playerId', 'achievement'])
    .modifyEnd(orderedByKey)
    .execute();
  await schema
    .createTable('feedOptOuts')
    .addColumn('playerId', 'text', (column) => ofPlayer(column).primaryKey())
    .execute();
};
