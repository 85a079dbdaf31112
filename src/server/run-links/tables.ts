import type { Migration } from '../database/migrate.ts';

export interface RunLinkRow {
  /** The blobs of a private deck are held under `grant/<key>`. */
  key: string;
  playerId: string;
  runId: string;
  /** JSON: a `Shared`. It is copied, since the run's record can be a megabyte. */
  shared: string;
  expiresAt: number;
}

export interface RunLinkTables {
  runLinks: RunLinkRow;
}

export const createRunLinkTables: Migration = async ({ schema, required, ofPlayer }) => {
  await schema
    .createTable('runLinks')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('runId', 'text', required)
    .addColumn('shared', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await schema.createIndex('runLinksByPlayer').unique().on('runLinks').columns(['playerId', 'runId']).execute();
};
