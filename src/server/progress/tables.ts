import type { Migration } from '../database/migrate.ts';

export interface ProgressTables {}

export const createProgressTables: Migration = async () => {};
