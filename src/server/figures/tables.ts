import type { ErrorGroup } from '#api/figures.ts';
import type { Migration } from '../database/migrate.ts';

export interface FigureTables {
  /** The sums that the charts read. `day` counts UTC days since 1970, and `tallies.ts` lists the topics. */
  figureTotals: { topic: string; day: number; name: string; total: number; passed: number; skipped: number };
  /** What one run or visit added to the totals, kept so that it can be taken out again. */
  figureShares: {
    id: string;
    /** Null for a visitor without an account, and once it is withdrawn. */
    playerId: string | null;
    /** 1 while it waits to be taken out. */
    withdrawn: number;
    day: number;
    tallies: string;
  };
  /** Runs up to the player's change `countedTo` are left out: they are from before opting in again. */
  figurePlayers: { playerId: string; countedTo: number; optedOut: number };
  errorGroups: ErrorGroup;
}

export const createFigureTables: Migration = async ({ schema, orderedByKey, required, ofPlayer }) => {
  let totals = schema
    .createTable('figureTotals')
    .addColumn('topic', 'text', required)
    .addColumn('name', 'text', required);
  for (const number of ['day', 'total', 'passed', 'skipped']) totals = totals.addColumn(number, 'bigint', required);
  await totals
    .addPrimaryKeyConstraint('figureTotalsKey', ['topic', 'day', 'name'] as never[])
    .modifyEnd(orderedByKey)
    .execute();

  await schema
    .createTable('figureShares')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('playerId', 'text', (column) => column.references('players.id').onDelete('cascade'))
    .addColumn('withdrawn', 'bigint', required)
    .addColumn('day', 'bigint', required)
    .addColumn('tallies', 'text', required)
    .execute();
  await schema.createIndex('figureSharesByPlayer').on('figureShares').columns(['playerId', 'withdrawn']).execute();
  await schema.createIndex('figureSharesByDay').on('figureShares').column('day').execute();

  await schema
    .createTable('figurePlayers')
    .addColumn('playerId', 'text', (column) => ofPlayer(column).primaryKey())
    .addColumn('countedTo', 'bigint', required)
    .addColumn('optedOut', 'bigint', required)
    .modifyEnd(orderedByKey)
    .execute();

  let errors = schema.createTable('errorGroups').addColumn('id', 'text', (column) => column.primaryKey());
  for (const text of ['source', 'kind', 'message', 'frame', 'place']) errors = errors.addColumn(text, 'text', required);
  for (const number of ['count', 'firstAt', 'lastAt']) errors = errors.addColumn(number, 'bigint', required);
  await errors.execute();
};
