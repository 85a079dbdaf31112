import type { Me } from '#api/players.ts';
import type { Migration } from '../database/migrate.ts';

export interface PlayerTables {
  players: {
    id: string;
    alias: string;
    /** The alias without case or accents, for search. */
    aliasKey: string;
    role: Me['role'];
    createdAt: number;
    /** The number of the player's latest change, which their devices pull by. */
    lastChange: number;
    /** At least what they store. It is counted again when it reaches the quota. */
    storedBytes: number;
    /** Null unless an admin has suspended them. Then the reason that they are shown, which may be empty. */
    suspension: string | null;
  };
  /** A device's id is the SHA-256 of its token, so a copy of the database signs nobody in. */
  devices: { id: string; playerId: string; createdAt: number };
}

export const createPlayerTables: Migration = async ({ schema, required, ofPlayer }) => {
  await schema
    .createTable('players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('alias', 'text', required)
    .addColumn('aliasKey', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('lastChange', 'bigint', required)
    .addColumn('storedBytes', 'bigint', required)
    .addColumn('suspension', 'text')
    .execute();
  await schema.createIndex('playersByAlias').on('players').column('aliasKey').execute();
  await schema
    .createTable('devices')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await schema.createIndex('devicesByPlayer').on('devices').column('playerId').execute();
};
