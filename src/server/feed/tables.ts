import type { Migration } from '../database/migrate.ts';

export interface FeedTables {}

export const createFeedTables: Migration = async () => {};
