import type { IDBPObjectStore, StoreNames } from 'idb';
import { range } from '#core/lists.ts';
import type { ImportedReview } from '#decks/formats/reading.ts';
import type { HistoryRow, LogEntry, StudyOptions } from '#study/review-log.ts';
import { askToPersist, commitNow, EVERYTHING, onChangeInOtherTab, tellOtherTabs, withDatabase } from './database.ts';
import { randomId } from './ids.ts';
import type { Database, Stores } from './schema.ts';

const ROWS_PER_ENTRY = 5000;
/** Sorts after every hexadecimal id, so that the large entries can be read apart from the small. */
const HISTORY_PREFIX = 'history-';

type Part = [from: string, to: string, pageSize: number];
const OWN_ENTRIES: Part = ['', HISTORY_PREFIX, ROWS_PER_ENTRY];
const HISTORIES: Part = [HISTORY_PREFIX, '\uffff', 2];

export interface StudyRecords {
  entries: LogEntry[];
  options: StudyOptions[];
}

type Listener = (records: StudyRecords) => Promise<void>;

const listeners = new Set<Listener>();

/** A page at a time, since unpacking years of reviews in one piece would hold up the screen. */
async function readLog(database: Database, parts = [OWN_ENTRIES, HISTORIES]): Promise<LogEntry[]> {
  const pages: LogEntry[][] = [];
  for (const [from, to, pageSize] of parts) {
    for (let after: string | undefined = from; after !== undefined;) {
      const page: LogEntry[] = await database.getAll('reviews', IDBKeyRange.bound(after, to, true, true), pageSize);
      pages.push(page);
      after = page[pageSize - 1]?.id;
    }
  }
  return pages.flat();
}

async function readRecords(entryId: string): Promise<StudyRecords> {
  const records = await withDatabase('reviews', async (database) => ({
    entries: await (entryId === EVERYTHING ? readLog(database) : database.getAll('reviews', entryId)),
    options: await database.getAll('studyOptions'),
  }));
  return records ?? { entries: [], options: [] };
}

/** The entries with these ids, or with `EVERYTHING` among them all but imported history. */
export async function readReviews(ids: readonly string[]): Promise<LogEntry[]> {
  const entries = await withDatabase('reviews', async (database) =>
    ids.includes(EVERYTHING)
      ? readLog(database, [OWN_ENTRIES])
      : (await Promise.all(ids.map((id) => database.getAll('reviews', id)))).flat(),
  );
  return entries ?? [];
}

async function tellListeners(entryId: string): Promise<void> {
  if (listeners.size === 0) return;
  const records = await readRecords(entryId);
  await Promise.all([...listeners].map((listener) => listener(records)));
}

/** Hands over what is stored, and later what an import, a restore or another tab adds. An entry may come twice. */
export async function followStudyRecords(listener: Listener): Promise<void> {
  listeners.add(listener);
  await listener(await readRecords(EVERYTHING));
}

export async function reloadStudyRecords(): Promise<void> {
  tellOtherTabs('reviews', EVERYTHING);
  await tellListeners(EVERYTHING);
}

export async function saveEntry(entry: LogEntry): Promise<void> {
  askToPersist();
  await withDatabase('reviews', async (database) => {
    const transaction = database.transaction('reviews', 'readwrite');
    await commitNow(transaction, transaction.store.put(entry));
    tellOtherTabs('reviews', entry.id);
  });
}

export async function saveStudyOptions(options: StudyOptions): Promise<void> {
  await withDatabase('reviews', async (database) => {
    const transaction = database.transaction('studyOptions', 'readwrite');
    await commitNow(transaction, transaction.store.put(options));
    tellOtherTabs('reviews', options.deckId);
  });
}

/** Any 'readwrite' transaction that covers the `reviews` store. */
interface ReviewsTransaction {
  objectStore(name: 'reviews'): IDBPObjectStore<Stores, ArrayLike<StoreNames<Stores>>, 'reviews', 'readwrite'>;
  done: Promise<void>;
}

/**
 * Adds the reviews that a deck's log lacks, so importing twice adds nothing. They are written in the caller's
 * transaction, and so are kept only if the deck is. The caller awaits this together with `transaction.done`.
 */
export async function importReviews(
  deckId: string,
  reviews: readonly ImportedReview[],
  transaction: ReviewsTransaction,
): Promise<void> {
  if (reviews.length === 0) return;
  transaction.done.then(reloadStudyRecords, () => {});
  const store = transaction.objectStore('reviews');
  const stored = await store.index('deckId').getAll(deckId);
  const known = new Set(
    stored.flatMap((entry) => {
      if (entry.kind === 'history') return entry.rows.map(([itemId, atMs]) => `${atMs}/${itemId}`);
      return entry.kind === 'review' ? `${entry.atMs}/${entry.itemId}` : [];
    }),
  );
  const unknown = known.size === 0 ? reviews : reviews.filter(({ itemId, atMs }) => !known.has(`${atMs}/${itemId}`));
  const zoneOf = ({ atMs, minutesAheadOfUtc }: ImportedReview): number =>
    minutesAheadOfUtc ?? 0 - new Date(atMs).getTimezoneOffset();
  // Our own file also has reviews in reverse, which a history cannot hold.
  for (const review of unknown.filter(({ direction }) => direction === 'reverse')) {
    const minutesAheadOfUtc = zoneOf(review);
    await store.add({
      ...review,
      kind: 'review',
      id: randomId(),
      deckId,
      direction: 'reverse',
      minutesAheadOfUtc,
    });
  }
  const fresh = unknown.filter(({ direction }) => direction !== 'reverse');
  // One entry at a time, so that the page can draw in between.
  for (const page of range(Math.ceil(fresh.length / ROWS_PER_ENTRY))) {
    const rows = fresh
      .slice(page * ROWS_PER_ENTRY, (page + 1) * ROWS_PER_ENTRY)
      .map((review): HistoryRow => [review.itemId, review.atMs, review.rating, zoneOf(review)]);
    await store.add({ kind: 'history', id: HISTORY_PREFIX + randomId(), deckId, atMs: Date.now(), rows });
  }
}

onChangeInOtherTab('reviews', (entryId) => void tellListeners(entryId));
