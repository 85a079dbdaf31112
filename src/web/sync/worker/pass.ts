import type { StoreNames } from 'idb';
import { refuse } from '#core/result.ts';
import { mayWorkLater } from '../../online/client.ts';
import type { Database, Stores } from '../../storage/schema.ts';
import { forget, HERE, recall, remember, type Owner, type Refused, type Transaction } from '../ledger.ts';
import { Halt, halting, type Stop } from './line.ts';

/** Refusals that another pass puts right at once. */
export const OVERTAKEN = ['conflict', 'blob_missing', 'overtaken'];
/** Refusals that may be about one item alone, so that the next is still worth a try. */
const OF_ONE_ITEM = new Set(['failed', 'quota_full', ...OVERTAKEN]);
const MOST_SETBACKS = 5;

/** One round of taking and sending, for one player on one server. */
export interface Pass extends Owner {
  database: Database;
  token: string;
  /** Why some items still wait. */
  setbacks: Stop[];
}

/** All of the work is kept, or none. */
export async function atomically<Value>(
  database: Database,
  stores: StoreNames<Stores>[],
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const transaction = database.transaction<StoreNames<Stores>[], 'readwrite'>([...stores, 'ledger'], 'readwrite');
  transaction.done.catch(() => {});
  const value = await work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  await transaction.done;
  return value;
}

/** Like `atomically`, but it halts if another tab has meanwhile begun with another player or epoch. */
export function commit<Value>(
  { database, playerId, epoch }: Pass,
  stores: StoreNames<Stores>[],
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  return atomically(database, stores, async (transaction) => {
    const place = await recall(transaction, 'place', HERE);
    if (place?.playerId !== playerId || place.epoch !== epoch) throw new Halt(refuse('overtaken'));
    return work(transaction);
  });
}

export type Waiting = Omit<Refused, 'code'>;

export const refusalKey = ({ kind, id }: Pick<Waiting, 'kind' | 'id'>): string => `${kind}/${id}`;

export const isForGood = (stop: Stop): boolean => !mayWorkLater(stop) && !OVERTAKEN.includes(stop.code);

/** Sends items in turn. One that is refused for good is set aside, and does not hold up the rest. */
export async function sendEach<Item extends Waiting>(
  pass: Pass,
  items: readonly Item[],
  sendOne: (item: Item) => Promise<void>,
): Promise<void> {
  let setbacks = 0;
  for (const item of items) {
    const sent = await halting(() => sendOne(item));
    if (sent.ok) {
      if (item.stamp) await commit(pass, [], (transaction) => forget(transaction, 'refused', refusalKey(item)));
    } else if (isForGood(sent)) {
      await commit(pass, [], (into) => remember(into, 'refused', refusalKey(item), { ...item, code: sent.code }));
    } else {
      if (!OF_ONE_ITEM.has(sent.code)) throw new Halt(sent);
      pass.setbacks.push(sent);
      if (++setbacks === MOST_SETBACKS) return;
    }
  }
}
