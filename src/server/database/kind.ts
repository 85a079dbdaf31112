import { PostgresAdapter, type Kysely } from 'kysely';

/** A `postgres://` address, or the path of an SQLite file. */
export function isPostgres(place: string): boolean {
  return /^postgres(ql)?:\/\//.test(place);
}

export function isPostgresAt(db: Pick<Kysely<unknown>, 'getExecutor'>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
