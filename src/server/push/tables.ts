import type { Migration } from '../database/migrate.ts';

export interface PushTables {}

export const createPushTables: Migration = async () => {};
