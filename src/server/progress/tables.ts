import type { Fact } from '#progress/deeds.ts';
import type { Migration } from '../database/migrate.ts';

export interface ProgressTables {
  /** The last of the player's changes that their days hold. Both tables can be emptied, and then fill again. */
  progressCursors: { playerId: string; change: number };
  /** Both are JSON: all the day's marks, and its `DaySum`. */
  progressDays: { playerId: string; day: number; sum: string; marks: string };
  /** Kept, since a friend or a challenge can go and what was earned stays. */
  progressFacts: { playerId: string } & Fact;
  /** Those that the hook has been told of. */
  achievements: { playerId: string; achievement: string; atMs: number };
  /** The events whose first three have been given their places. */
  awardedEvents: { eventId: string };
}

export const createProgressTables: Migration = async ({ schema, required, ofPlayer }) => {
  await schema
    .createTable('progressCursors')
    .addColumn('playerId', 'text', (column) => ofPlayer(column).primaryKey())
    .addColumn('change', 'bigint', required)
    .execute();
  await schema
    .createTable('progressDays')
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('day', 'bigint', required)
    .addColumn('sum', 'text', required)
    .addColumn('marks', 'text', required)
    .addPrimaryKeyConstraint('progressDaysKey', ['playerId', 'day'])
    .execute();
  await schema
    .createTable('progressFacts')
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('key', 'text', required)
    .addColumn('value', 'bigint', required)
    .addColumn('atMs', 'bigint', required)
    .addPrimaryKeyConstraint('progressFactsKey', ['playerId', 'key'])
    .execute();
  await schema
    .createTable('achievements')
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('achievement', 'text', required)
    .addColumn('atMs', 'bigint', required)
    .addPrimaryKeyConstraint('achievementsKey', ['playerId', 'achievement'])
    .execute();
  await schema
    .createTable('awardedEvents')
    .addColumn('eventId', 'text', (column) => column.primaryKey().references('events.id').onDelete('cascade'))
    .execute();
};
