import { sql } from 'kysely';
import type { RunStanding } from '#api/runs.ts';
import type { Migration } from '../database/migrate.ts';

export interface RunTables {
  runs: {
    id: string;
    playerId: string;
    change: number;
    /** The device that sent it, which need not be sent it back. */
    deviceId: string | null;
    game: string;
    /** Null in a shared deal. Otherwise it tells a copy of someone else's run. */
    seed: string | null;
    trust: RunStanding['trust'];
    reason: string | null;
    /** The run record as JSON. Its snapshot is the blob that its `contentHash` names. */
    record: string;
    receivedAt: number;
  };
  /** Checked runs that are not yet on their boards and in the figures. */
  waitingRuns: { playerId: string; change: number; isBuiltIn: 0 | 1; bytes: number };
}

export const createRunTables: Migration = async ({ schema, required, ofPlayer }) => {
  await schema
    .createTable('runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('change', 'bigint', required)
    .addColumn('deviceId', 'text')
    .addColumn('game', 'text', required)
    .addColumn('seed', 'text')
    .addColumn('trust', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('receivedAt', 'bigint', required)
    .addColumn('record', 'text', required)
    .execute();
  await schema.createIndex('runsByPlayer').on('runs').columns(['playerId', 'change']).execute();
  await schema.createIndex('runsBySeed').on('runs').column('seed').execute();
};

export const createWaitingRuns: Migration = async ({ schema, orderedByKey, required, ofPlayer }) => {
  await schema
    .createTable('waitingRuns')
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('change', 'bigint', required)
    .addColumn('isBuiltIn', 'bigint', required)
    .addColumn('bytes', 'bigint', required)
    .addPrimaryKeyConstraint('waitingRunsKey', ['playerId', 'change'])
    .modifyEnd(orderedByKey)
    .execute();
};

export const indexUncheckedRuns: Migration = async ({ schema }) => {
  await schema
    .createIndex('runsUnchecked')
    .on('runs')
    .column('id')
    .where(sql<boolean>`reason in ('unknown_game', 'unknown_rules')`)
    .execute();
};
