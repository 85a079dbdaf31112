import type { RunHeader } from '#core/run-record.ts';
import { query, type Database } from '../database/database.ts';

/** Unlike the catalogue, this can be asked inside a transaction. */
export async function isBuiltInContent(db: Database, { game, contentHash }: RunHeader): Promise<boolean> {
  return (await query(db, 'select hash from "builtIn" where hash = ? and game = ?', [contentHash, game])).length > 0;
}
