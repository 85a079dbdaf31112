import { contentOnDisk } from '#content/source.ts';
import { editedSource } from '#games/bank-edits.ts';
import { COLLECTIONS, type Collection } from '#games/built-in.ts';
import type { Database } from '../database/database.ts';
import { sha256 } from '../ids.ts';
import { editionNumbers, editsOf } from './edits.ts';

interface EditedFile {
  path: string;
  hash: string;
  bytes: Buffer;
}

/** Gives the published files that the edits change. Each edition is worked out once, when it is first asked for. */
export function publisherFor(db: Database): () => Promise<EditedFile[]> {
  const builtInHashes = new Map<Collection, Set<string>>();
  const editions = new Map<Collection, { number: number; files: Promise<EditedFile[]> }>();

  async function publishEdits(collection: Collection): Promise<EditedFile[]> {
    const { bank, publish } = collection;
    const edits = await editsOf(db, bank.id);
    if (edits.length === 0) return [];
    const disk = contentOnDisk();
    const builtIn =
      builtInHashes.get(collection) ?? new Set([...publish(disk)].map(([path, text]) => path + sha256(text)));
    builtInHashes.set(collection, builtIn);
    return [...publish(editedSource(bank, disk, edits))].flatMap(([path, text]) => {
      const hash = sha256(text);
      // Pictures are loaded from the app's own address, and no edit needs a new one.
      return path.endsWith('.json') && !builtIn.has(path + hash) ? { path, hash, bytes: Buffer.from(text) } : [];
    });
  }

  return async () => {
    const numbers = await editionNumbers(db);
    const files = COLLECTIONS.map((collection) => {
      const number = numbers.get(collection.bank.id);
      const known = editions.get(collection);
      if (known && known.number === number) return known.files;
      // A restore can take the number back.
      editions.delete(collection);
      if (number === undefined) return [];
      const edition = { number, files: publishEdits(collection) };
      editions.set(collection, edition);
      edition.files.catch(() => editions.delete(collection));
      return edition.files;
    });
    return (await Promise.all(files)).flat();
  };
}
