import { openDB, type IDBPDatabase } from 'idb';
import { send } from '../online/client.ts';
import { adoptEdition, useEdition, type Edition } from './content.ts';

const STORE = 'files';

/** The texts that could not be stored. They last as long as the page. */
const unstored = new Map<string, string>();
let opening: Promise<IDBPDatabase> | undefined;
let fetching: Promise<void> = Promise.resolve();

/** One database for all the device's players. It is only a copy, so a failure is not worth a notice. */
async function withFiles<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value | undefined> {
  try {
    opening ??= openDB('deckade-edition', 1, { upgrade: (database) => void database.createObjectStore(STORE) });
    return await work(await opening);
  } catch {
    return undefined;
  }
}

/** Undefined if the copy is gone. The built-in file is then played, until the next check fetches it again. */
export async function readEdited(hash: string): Promise<unknown> {
  const text =
    unstored.get(hash) ?? (await withFiles((files) => files.get(STORE, hash) as Promise<string | undefined>));
  return text && JSON.parse(text);
}

async function download(hash: string): Promise<boolean> {
  const file = await send(undefined, 'GET /api/edition/files/:hash', { params: { hash } });
  if (!file.ok) return false;
  const text = new TextDecoder().decode(file.value);
  if (!(await withFiles((files) => files.put(STORE, text, hash)))) unstored.set(hash, text);
  return true;
}

async function catchUp(): Promise<void> {
  const answer = await send(undefined, 'GET /api/edition');
  const edition: Edition | undefined = answer.ok ? answer.value.files : undefined;
  const before = useEdition.getState();
  if (!edition || Object.keys({ ...before, ...edition }).length === 0) return;
  const stored = ((await withFiles((files) => files.getAllKeys(STORE))) ?? []) as string[];
  // All or nothing, since an index must not name a theme that the device lacks.
  for (const hash of Object.values(edition)) {
    if (!stored.includes(hash) && !unstored.has(hash) && !(await download(hash))) return;
  }
  if (JSON.stringify(edition) === JSON.stringify(before)) return;
  await adoptEdition(edition);
  // Another tab may still be on the edition before.
  const inUse = new Set([...Object.values(before), ...Object.values(edition)]);
  for (const hash of stored) if (!inUse.has(hash)) await withFiles((files) => files.delete(STORE, hash));
}

/** Fetches the files that the server's admins have changed, and keeps them for offline play. */
export function fetchEdition(): Promise<void> {
  return (fetching = fetching.then(catchUp, catchUp));
}
