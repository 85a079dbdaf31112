import { chmodSync, existsSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { openDatabase, type Database } from '../database/database.ts';
import { isPostgresAt } from '../database/kind.ts';
import { appliedMigrations } from '../database/migrate.ts';
import { copyTables, namesOf, tablesOf } from './copy-tables.ts';
import { withScratchFile } from './scratch.ts';

export interface Counts {
  players: number;
  runs: number;
}

export async function countsIn(db: Database): Promise<Counts> {
  const { rows } = await sql<Counts>`
    select (select count(*) from players) as players, (select count(*) from runs) as runs`.execute(db);
  return rows[0] as Counts;
}

function inOneRead(db: Database, work: (trx: Database) => Promise<void>): Promise<void> {
  return db.isTransaction ? work(db) : db.transaction().setIsolationLevel('repeatable read').execute(work);
}

/** Writes a database as it is at one moment, and at its own version, to a new SQLite file. */
export async function backUp(source: Database, file: string): Promise<Counts> {
  if (existsSync(file)) throw new Error('it exists already, and a backup replaces nothing');
  const migrations = await appliedMigrations(source);
  return withScratchFile(dirname(file), async (path) => {
    const copy = await openDatabase(path, { migrations });
    let counts: Counts;
    try {
      // One file, which can be read on a read-only disk.
      await sql`pragma journal_mode = delete`.execute(copy);
      const tables = await tablesOf(copy);
      await inOneRead(source, async (from) => {
        // Or a restore could empty a table that we have yet to read.
        if (isPostgresAt(from)) await sql`lock table ${namesOf(tables)} in access share mode`.execute(from);
        await copy.transaction().execute((to) => copyTables(tables, from, to));
      });
      counts = await countsIn(copy);
    } finally {
      await copy.destroy();
    }
    chmodSync(path, 0o600);
    renameSync(path, file);
    return counts;
  });
}
