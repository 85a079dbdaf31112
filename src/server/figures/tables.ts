import type { Migration } from '../database/migrate.ts';

export interface FigureTables {}

export const createFigureTables: Migration = async () => {};
