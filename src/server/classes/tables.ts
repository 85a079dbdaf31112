import type { ColumnDefinitionBuilder, Generated } from 'kysely';
import type { Migration } from '../database/migrate.ts';

/** All of it goes with its room. */
export interface ClassTables {
  classes: {
    roomId: string;
    code: string;
    createdAt: number;
    /** A daily's whole deck, as a `RoomDeal` in JSON, until its last day has passed. */
    dailyDeal: string | null;
  };
  /** Written when a round starts. */
  classRounds: {
    roomId: string;
    round: number;
    /** A `RoomDeal` as JSON. For a daily it names the whole deck. */
    deal: string;
    startedAt: number;
    date: string | null;
    /** Each pupil's seat and team when it ended, as JSON pairs. */
    roster: Generated<string | null>;
  };
  classResults: {
    runId: string;
    roomId: string;
    score: number;
    rightAnswers: number;
    playedMs: number;
    /** `Miss[]` as JSON. */
    misses: string;
    /** The player who has had its right answers on the weekly board, ahead of the run. The run is then theirs. */
    countedFor: Generated<string | null>;
  };
  /** Which device a seat is on, as a hash, so that a ban holds for all who share it. */
  classDevices: { seatId: string; roomId: string; device: string };
  /** Keyed hashes of the network addresses that the host and the pupils came from. */
  classAddresses: { roomId: string; address: string };
  classMoves: { code: string; roomId: string; seat: number; expiresAt: number; usedBy: string | null };
}

const within =
  (table: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references(`${table}.id`).onDelete('cascade');

export const createClassTables: Migration = async ({ schema, required }) => {
  const ofRoom = (name: string) => schema.createTable(name).addColumn('roomId', 'text', within('rooms'));
  await ofRoom('classes')
    .addColumn('code', 'text', (column) => column.notNull().unique())
    .addColumn('createdAt', 'bigint', required)
    .addColumn('dailyDeal', 'text')
    .addPrimaryKeyConstraint('classesKey', ['roomId'])
    .execute();
  await ofRoom('classRounds')
    .addColumn('round', 'bigint', required)
    .addColumn('deal', 'text', required)
    .addColumn('startedAt', 'bigint', required)
    .addColumn('date', 'text')
    .addPrimaryKeyConstraint('classRoundsKey', ['roomId', 'round'])
    .execute();
  await ofRoom('classResults')
    .addColumn('runId', 'text', (column) => within('liveRuns')(column).primaryKey())
    .addColumn('score', 'bigint', required)
    .addColumn('rightAnswers', 'bigint', required)
    .addColumn('playedMs', 'bigint', required)
    .addColumn('misses', 'text', required)
    .execute();
  await ofRoom('classDevices')
    .addColumn('seatId', 'text', (column) => within('seats')(column).primaryKey())
    .addColumn('device', 'text', required)
    .execute();
  await ofRoom('classAddresses')
    .addColumn('address', 'text', required)
    .addPrimaryKeyConstraint('classAddressesKey', ['roomId', 'address'])
    .execute();
  await ofRoom('classMoves')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('seat', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .addColumn('usedBy', 'text')
    .execute();
  for (const table of ['classResults', 'classDevices', 'classMoves'])
    await schema.createIndex(`${table}ByRoom`).on(table).column('roomId').execute();
};

export const markCountedResults: Migration = async ({ schema }) => {
  await schema
    .alterTable('classResults')
    .addColumn('countedFor', 'text', (column) => column.references('players.id').onDelete('set null'))
    .execute();
  await schema.createIndex('classResultsByPlayer').on('classResults').column('countedFor').execute();
};

export const addRosters: Migration = async ({ schema }) => {
  await schema.alterTable('classRounds').addColumn('roster', 'text').execute();
};
