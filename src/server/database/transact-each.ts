import { isStorageFault, transact, type Database, type Trx } from './database.ts';
import { isPostgresAt } from './kind.ts';

/**
 * Does work that is safe to repeat for each item, and gives the items for which it failed. On SQLite they share one
 * commit. On PostgreSQL each has its own, since holding several players' locks could deadlock.
 */
export async function transactEach<Item>(
  db: Database,
  items: readonly Item[],
  work: (trx: Trx, item: Item) => Promise<void>,
): Promise<{ item: Item; error: unknown }[]> {
  async function attempt(some: readonly Item[]): Promise<{ error: unknown } | undefined> {
    try {
      await transact(db, async (trx) => {
        for (const item of some) await work(trx, item);
      });
      return undefined;
    } catch (error) {
      if (isStorageFault(error)) throw error;
      return { error };
    }
  }

  if (items.length > 1 && !isPostgresAt(db) && !(await attempt(items))) return [];
  const failures = [];
  for (const item of items) {
    const failure = await attempt([item]);
    if (failure) failures.push({ item, error: failure.error });
  }
  return failures;
}
