import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { query, type Database } from './database.ts';

/** SQLite blocks the process while it deletes, so requests get a turn after this many rows. */
const ROWS_AT_A_TIME = 200;

/** `rows` must select no column yet. */
export async function countOf<Tables, From extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, From, object>,
): Promise<number> {
  const counted = await rows
    .select(sql<number>`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .executeTakeFirstOrThrow();
  return counted.count;
}

/** A `?` for each value of a list. */
export function placesFor(values: readonly unknown[]): string {
  return values.map(() => '?').join();
}

/** A `%` or `_` in the text stands for itself. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** `key` lists the columns of the table's key. It and `condition` are SQL, with a `?` for each value. */
export async function deleteInTurns(
  db: Database,
  table: string,
  key: string,
  condition: string,
  values: unknown[],
): Promise<void> {
  const text = `delete from "${table}" where (${key}) in
    (select ${key} from "${table}" where ${condition} limit ${ROWS_AT_A_TIME}) returning 1`;
  do await setImmediate();
  while ((await query(db, text, values)).length > 0);
}
