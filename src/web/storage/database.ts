import { openDB } from 'idb';
import { CURRENT_PLAYER_ID } from './players.ts';
import { MIGRATIONS, type Database, type Stores } from './schema.ts';
import { reportTrouble, type Stored } from './trouble.ts';

const NAME = `deckade-player-${CURRENT_PLAYER_ID}`;

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  return new Promise((resolve, reject) => {
    const forget = (): void => void (opening = undefined);
    const opened = openDB<Stores>(NAME, MIGRATIONS.length, {
      upgrade: (database, oldVersion) => MIGRATIONS.slice(oldVersion).forEach((migrate) => migrate(database)),
      blocked: () => reject(new Error('Another tab holds an older version of the database')),
      // A newer version in another tab must be able to migrate.
      blocking: () => void opened.then((database) => database.close()).then(forget),
      terminated: forget,
    });
    opened.then(resolve, reject);
  });
}

/** Runs work on the player's database. A failure is reported to the player and gives undefined. */
export async function withDatabase<Value>(
  what: Stored,
  work: (database: Database) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return await work(await opening);
  } catch (error) {
    reportTrouble(what, (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked');
    return undefined;
  }
}

let askedToPersist = false;

/** Asks the browser not to evict our data. Firefox shows a prompt, so this waits until there is work to keep. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** A browser that denies a frame all storage may deny it this too. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined;
  }
}

const otherTabs = openChannel();

/** In place of a key: any record may have changed. */
export const EVERYTHING = '*';

type Changed = Stored | 'ledger';
type Message = MessageEvent<{ what: Changed; key: string }>;

export function tellOtherTabs(what: Changed, key: string): void {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a BroadcastChannel has no target origin
  otherTabs?.postMessage({ what, key });
}

/** Gives its unsubscribe. */
export function onChangeInOtherTab(what: Changed, listener: (key: string) => void): () => void {
  const hear = ({ data }: Message): void => (data.what === what ? listener(data.key) : undefined);
  otherTabs?.addEventListener('message', hear);
  return () => otherTabs?.removeEventListener('message', hear);
}

/** Also hears this tab's own writes, since a channel is deaf only to itself. */
export function onAnyChange(listener: (what: Changed, key: string) => void): void {
  openChannel()?.addEventListener('message', ({ data }: Message) => listener(data.what, data.key));
}

/** Commits at once. Else a write waits until the page has heard of it, and is lost if the page closes first. */
export async function commitNow(
  transaction: { commit(): void; done: Promise<void> },
  ...writes: unknown[]
): Promise<void> {
  transaction.commit();
  await Promise.all([...writes, transaction.done]);
}
