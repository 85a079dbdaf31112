import type { Migration } from '../database/migrate.ts';

export interface RunLinkTables {}

export const createRunLinkTables: Migration = async () => {};
