import { CompiledQuery, Kysely, type Dialect, type QueryResult, type SqliteStatement, type Transaction } from 'kysely';
import { isPostgres, isPostgresAt } from './kind.ts';
import { migrate } from './migrate.ts';
import type { DirectLine } from './sqlite.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;
export type Trx = Transaction<Tables>;

/** Each driver is loaded only when it is used. */
async function dialectFor(place: string, readonly: boolean): Promise<Dialect> {
  if (isPostgres(place)) return (await import('./postgres.ts')).postgresDialect(place);
  return (await import('./sqlite.ts')).sqliteDialect(place, { readonly });
}

export interface Opening {
  readonly?: boolean;
  /** Only these, for a database of an earlier version. */
  migrations?: readonly string[];
}

/** Opens a database and, unless it is only to be read, brings it up to date. */
export async function openDatabase(place: string, { readonly = false, migrations }: Opening = {}): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await dialectFor(place, readonly) });
  try {
    if (!readonly) await migrate(db, migrations);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

const waitingForCommit = new WeakMap<Trx, { before: (() => Promise<void>)[]; after: (() => void)[] }>();

/** SQLite's own statement, unless someone else's transaction has to end first. */
function directStatement(db: Database, text: string): SqliteStatement | undefined {
  const { line } = db.getExecutor().adapter as { line?: DirectLine };
  return line && (waitingForCommit.has(db as Trx) || !line.isInTransaction()) ? line.prepare(text) : undefined;
}

function inTurn<Row>(db: Database, text: string, values: unknown[]): Promise<QueryResult<Row>> {
  let place = 0;
  const inDialect = isPostgresAt(db) ? text.replaceAll('?', () => `$${++place}`) : text;
  return db.getExecutor().executeQuery<Row>(CompiledQuery.raw(inDialect, values));
}

/** Runs written-out SQL with a `?` for each value. For the busiest queries, which cost more to build than to run. */
export async function query<Row>(db: Database, text: string, values: unknown[]): Promise<Row[]> {
  const statement = directStatement(db, text);
  if (!statement) return (await inTurn<Row>(db, text, values)).rows;
  if (statement.reader) return statement.all(values) as Row[];
  statement.run(values);
  return [];
}

/** Like `query`, but counts the rows that it wrote. For `returning`, SQLite would build a table. */
export async function rowsWritten(db: Database, text: string, values: unknown[]): Promise<number> {
  const statement = directStatement(db, text);
  return Number(statement ? statement.run(values).changes : (await inTurn(db, text, values)).numAffectedRows);
}

/**
 * Runs work in a transaction. SQLite has one connection, so the work must use `trx` alone and wait for nothing else.
 * Returning a refusal does not roll back: refuse before writing.
 */
export async function transact<Value>(db: Database, work: (trx: Trx) => Promise<Value>): Promise<Value> {
  const before: (() => Promise<void>)[] = [];
  const after: (() => void)[] = [];
  const value = await db.transaction().execute(async (trx) => {
    waitingForCommit.set(trx, { before, after });
    try {
      const result = await work(trx);
      for (const write of before) await write();
      return result;
    } finally {
      waitingForCommit.delete(trx);
    }
  });
  for (const action of after) action();
  return value;
}

/** For rows that many players share, which are best locked last. */
function beforeCommit(trx: Trx, write: () => Promise<void>): void {
  const waiting = waitingForCommit.get(trx);
  if (!waiting) throw new Error('This transaction did not begin in transact');
  waiting.before.push(write);
}

/** Gives a transaction's own map of changes to shared rows, which is written once, just before its commit. */
export function pendingWrites<Row>(): (trx: Trx, write: (rows: Map<string, Row>) => Promise<void>) => Map<string, Row> {
  const pending = new WeakMap<Trx, Map<string, Row>>();
  return (trx, write) => {
    const rows = pending.get(trx) ?? new Map<string, Row>();
    if (!pending.has(trx)) {
      pending.set(trx, rows);
      beforeCommit(trx, () => write(rows));
    }
    return rows;
  };
}

/** For news, which must not go out before what it tells of can be read. */
export function afterCommit(trx: Trx, action: () => void): void {
  waitingForCommit.get(trx)?.after.push(action);
}

export function isDuplicateKey(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)|23505)$/.test((error as { code?: string }).code ?? '');
}

export function isMissingParent(error: unknown): boolean {
  return /^(SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/.test((error as { code?: string }).code ?? '');
}

const STORAGE_FAULT =
  /^(SQLITE_(FULL|IOERR|BUSY|LOCKED|CANTOPEN|READONLY|CORRUPT|NOTADB)|(08|28|40|53|57|58)...$|25006|3D000|55000|E(CONN|PIPE|TIMEDOUT|NOTFOUND|HOSTUNREACH|NETUNREACH|AI_AGAIN|NOSPC))/;
const LOST_CONNECTION = /connection terminated|not queryable|timeout exceeded|query read timeout/i;

/** Whether the database is full, gone or busy, so that the same request may work later. */
export function isStorageFault(error: unknown): boolean {
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return STORAGE_FAULT.test(code) || LOST_CONNECTION.test(message);
}
