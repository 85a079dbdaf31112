import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteDatabase, type SqliteStatement } from 'kysely';

type Prepare = SqliteDatabase['prepare'];

/** Past Kysely's queue of promises. While a transaction has the one connection, nothing else may use this. */
export interface DirectLine {
  prepare: Prepare;
  isInTransaction(): boolean;
}

export const SQLITE_SETTINGS = [
  'journal_mode = wal',
  'synchronous = full',
  'foreign_keys = on',
  'temp_store = memory',
  // In kB. A commit that splits a page walks the whole cache, and the system keeps a cache of its own.
  'cache_size = -2000',
  // In pages. The busiest are then copied to the main file once for many commits.
  'wal_autocheckpoint = 3000',
]
  .map((setting) => `pragma ${setting}`)
  .join(';');

/** The wait blocks the process, so it is short. Only a restore holds the lock for longer. */
const BUSY_MS = 1000;
const MOST_STATEMENTS_KEPT = 500;

const NOTHING_TO_DO: SqliteStatement = {
  reader: false,
  all: () => [],
  iterate: () => [].values(),
  run: () => ({ changes: 0, lastInsertRowid: 0 }),
};

/** Kysely assumes that SQLite cannot undo a change of schema. It can, so a killed migration leaves nothing behind. */
class Adapter extends SqliteAdapter {
  readonly line: DirectLine;

  constructor(line: DirectLine) {
    super();
    this.line = line;
  }

  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class DurableDialect extends SqliteDialect {
  readonly #line: DirectLine;

  constructor(database: SqliteDatabase & DirectLine) {
    super({ database });
    this.#line = database;
  }

  override createAdapter(): SqliteAdapter {
    return new Adapter(this.#line);
  }
}

function inodeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ino;
}

export function sqliteDialect(path: string, { readonly = false } = {}): Dialect {
  const statements = new Map<string, SqliteStatement>();
  let inode: number | undefined;
  let sqlite = open(false);
  let isClosed = false;

  function open(fileMustExist: boolean): Sqlite.Database {
    const opened = new Sqlite(path, { readonly, fileMustExist, timeout: BUSY_MS });
    try {
      if (!readonly) opened.exec(SQLITE_SETTINGS);
    } catch (error) {
      opened.close();
      throw error;
    }
    inode = inodeOf(path);
    return opened;
  }

  /** SQLite would go on writing to a deleted or replaced file, and we would acknowledge what is already lost. */
  function followPath(): void {
    if (isClosed) throw new Error('The database is closed');
    const found = inodeOf(path);
    if (sqlite.open && found === inode) return;
    sqlite.close();
    statements.clear();
    if (found === undefined) throw new Sqlite.SqliteError(`${path} is gone`, 'SQLITE_CANTOPEN');
    sqlite = open(true);
  }

  function prepare(sql: string): SqliteStatement {
    // A full disk rolls back by itself, and a second rollback would hide the cause.
    if (sql === 'rollback' && !sqlite.inTransaction) return NOTHING_TO_DO;
    if (!sqlite.inTransaction) followPath();
    const known = statements.get(sql);
    if (known) return known;
    if (statements.size >= MOST_STATEMENTS_KEPT) statements.clear();
    // A transaction that starts by reading could not wait for the write lock later.
    const statement = sqlite.prepare(sql === 'begin' && !readonly ? 'begin immediate' : sql);
    statements.set(sql, statement);
    return statement;
  }

  function close(): void {
    isClosed = true;
    sqlite.close();
  }

  return new DurableDialect({ prepare, close, isInTransaction: () => sqlite.inTransaction });
}
