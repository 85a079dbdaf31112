import { Migrator, sql, type ColumnDefinitionBuilder, type Expression, type Kysely } from 'kysely';
import { isPostgresAt } from './kind.ts';
import { MIGRATIONS, type Tables } from './tables.ts';

export interface MigrationTools {
  schema: Kysely<unknown>['schema'];
  /** The one column type that the two databases name differently. */
  bytes: 'bytea' | 'blob';
  /** Ends a table's definition. It halves SQLite's writes to a busy table of small rows. */
  orderedByKey: Expression<unknown>;
  required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
  /** Refers to a player, and goes when they delete their account. */
  ofPlayer(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
}

/** Columns are `text` (JSON too), `bigint` (times in ms and flags too) or bytes, which both databases treat alike. */
export type Migration = (tools: MigrationTools) => Promise<void>;

function toolsFor(db: Kysely<unknown>): MigrationTools {
  const isPostgres = isPostgresAt(db);
  return {
    schema: db.schema,
    bytes: isPostgres ? 'bytea' : 'blob',
    orderedByKey: sql.raw(isPostgres ? '' : 'without rowid'),
    required: (column) => column.notNull(),
    ofPlayer: (column) => column.notNull().references('players.id').onDelete('cascade'),
  };
}

const NEWER = 'it was written by a newer Deckade';

/** The names of those that a database has had. Throws unless it is ours, of this version or an earlier one. */
export async function appliedMigrations(db: Kysely<Tables>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const { rows } = tables.some(({ name }) => name === 'kysely_migration')
    ? await sql<{ name: string }>`select name from kysely_migration`.execute(db)
    : { rows: [] };
  const names = rows.map(({ name }) => name);
  if (!names.some((name) => name in MIGRATIONS)) throw new Error('it holds no Deckade data');
  if (!names.every((name) => name in MIGRATIONS)) throw new Error(NEWER);
  return names;
}

export async function migrate(db: Kysely<Tables>, names: readonly string[] = Object.keys(MIGRATIONS)): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS)
      .filter(([name]) => names.includes(name))
      .map(([name, up]) => [name, { up: (trx: Kysely<unknown>) => up(toolsFor(trx)) }]),
  );
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateToLatest();
  if (String(error).includes('is missing')) throw new Error(NEWER, { cause: error });
  if (error) throw error;
}
