import type { Migration } from '../database/migrate.ts';

export interface AdminTables {}

export const createAdminTables: Migration = async () => {};
