import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import { sum } from '#core/lists.ts';
import type { Database } from '../database/database.ts';
import { isPostgresAt } from '../database/kind.ts';

type Row = Record<string, string | number | Uint8Array | null>;

export interface Table {
  name: string;
  /** Then one row can be tens of megabytes. */
  hasBytes: boolean;
}

const ROWS_A_FETCH = 32;
const ONE_INSERT = { rows: 256, bytes: 4 * 1024 * 1024 };

const untyped = (db: Database): Kysely<Record<string, Row>> => db as unknown as Kysely<Record<string, Row>>;

/** The tables of an SQLite database in order of creation, so each comes after those that it refers to. */
export async function tablesOf(sqlite: Database): Promise<Table[]> {
  const { rows } = await sql<{ name: string; blobs: number }>`
    select name, (select count(*) from pragma_table_info(listed.name) where lower(type) = 'blob') as blobs
    from sqlite_master as listed
    where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*' order by rowid`.execute(sqlite);
  return rows.map(({ name, blobs }) => ({ name, hasBytes: blobs > 0 }));
}

export function namesOf(tables: readonly Table[]): ReturnType<typeof sql.join> {
  return sql.join(tables.map(({ name }) => sql.table(name)));
}

async function* rowsOf(trx: Database, { name, hasBytes }: Table): AsyncGenerator<Row> {
  const all = untyped(trx).selectFrom(name).selectAll();
  if (!isPostgresAt(trx)) return yield* all.stream();
  await sql`declare copying no scroll cursor for ${all}`.execute(trx);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(hasBytes ? 1 : ROWS_A_FETCH)} from copying`.execute(trx);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close copying`.execute(trx);
}

async function* batchesOf(rows: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let bytes = 0;
  for await (const row of rows) {
    batch.push(row);
    bytes += sum(Object.values(row).map((value) => (typeof value === 'number' ? 0 : (value?.length ?? 0))));
    if (batch.length < ONE_INSERT.rows && bytes < ONE_INSERT.bytes) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Copies every row between two databases of either kind, a few megabytes at a time. Give it transactions. */
export async function copyTables(tables: readonly Table[], from: Database, to: Database): Promise<void> {
  for (const table of tables) {
    for await (const batch of batchesOf(rowsOf(from, table))) {
      await untyped(to).insertInto(table.name).values(batch).execute();
      // SQLite never waits, so Ctrl+C would not be heard.
      await nextTurn();
    }
  }
}
