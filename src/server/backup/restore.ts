import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openDatabase, type Database } from '../database/database.ts';
import { isPostgres, isPostgresAt } from '../database/kind.ts';
import { backUp, countsIn, type Counts } from './back-up.ts';
import { copyTables, namesOf, tablesOf, type Table } from './copy-tables.ts';
import { isDamage, prepareCopy } from './prepare.ts';
import { withScratchFile } from './scratch.ts';

const TRIES_FOR_THE_LOCK = 10;

export interface Restored extends Counts {
  /** The file that holds what was replaced. */
  saved?: string;
}

/** A running server may hold the lock for a moment, or deadlock with us. */
async function persistently<Value>(work: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      const isContended = /^(SQLITE_BUSY|40P01)/.test((error as { code?: string }).code ?? '');
      if (!isContended || tries === TRIES_FOR_THE_LOCK) throw error;
    }
  }
}

async function empty(trx: Database, tables: readonly Table[]): Promise<void> {
  if (isPostgresAt(trx)) await sql`truncate ${namesOf(tables)}`.execute(trx);
  else for (const { name } of tables.toReversed()) await sql`delete from ${sql.table(name)}`.execute(trx);
}

/** Saves under the same lock as it replaces, so that nothing acknowledged falls between the two. */
async function replaceRows(path: string, place: string, saveAs: string): Promise<string | undefined> {
  const copy = await openDatabase(path, { readonly: true });
  let db: Database | undefined;
  try {
    const tables = await tablesOf(copy);
    db = await openDatabase(place);
    return await db.transaction().execute(async (trx) => {
      if (isPostgresAt(trx)) await sql`lock table ${namesOf(tables)}`.execute(trx);
      const hasPlayers = (await countsIn(trx)).players > 0;
      if (hasPlayers) await backUp(trx, saveAs);
      await empty(trx, tables);
      await copyTables(tables, copy, trx);
      return hasPlayers ? saveAs : undefined;
    });
  } finally {
    await Promise.all([copy.destroy(), db?.destroy()]);
  }
}

/** For an SQLite file that is gone or damaged. A running server opens the new one by itself. */
function replaceFile(path: string, place: string, saveAs: string): string | undefined {
  const [saved] = ['', '-wal'].map((ending) => {
    if (!existsSync(place + ending)) return undefined;
    renameSync(place + ending, saveAs + ending);
    return saveAs + ending;
  });
  rmSync(`${place}-shm`, { force: true });
  renameSync(path, place);
  return saved;
}

/** Replaces all that the database at `place` holds with a backup, or changes nothing. `folder` is the data folder. */
export function restore(file: string, place: string, folder: string): Promise<Restored> {
  const nameFor = (what: string): string =>
    join(folder, `${what}-${new Date().toISOString().replace(/[:.]/g, '-')}.sqlite`);
  return withScratchFile(folder, async (path) => {
    const counts = await prepareCopy(file, path);
    try {
      if (isPostgres(place) || existsSync(place))
        return { ...counts, saved: await persistently(() => replaceRows(path, place, nameFor('before-restore'))) };
    } catch (error) {
      if (isPostgres(place) || !isDamage(error)) throw error;
    }
    return { ...counts, saved: replaceFile(path, place, nameFor('damaged')) };
  });
}
