import type { Migration } from '../database/migrate.ts';

export interface EditionTables {}

export const createEditionTables: Migration = async () => {};
