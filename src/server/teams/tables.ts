import type { Migration } from '../database/migrate.ts';

export interface TeamTables {}

export const createTeamTables: Migration = async () => {};
