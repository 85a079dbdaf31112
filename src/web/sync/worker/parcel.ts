import * as z from 'zod/mini';
import { canonicalJson, hashBytes } from '#core/hash.ts';
import { jsonIn } from '#core/json.ts';
import { refuse } from '#core/result.ts';
import { hashSchema } from '#core/run-schema.ts';
import { mediaOfContent } from '#decks/content-media.ts';
import { deckSchema } from '#decks/deck-schema.ts';
import type { Deck } from '#decks/deck.ts';
import type { MediaFile } from '#decks/formats/reading.ts';
import type { Database } from '../../storage/schema.ts';
import { aFewAtOnce, downloadBlob, Halt, uploadBlobs, type Right } from './line.ts';

const parcelSchema = z.object({
  version: z.literal(1),
  deck: deckSchema,
  /** By hash. Each picture and sound is a blob of its own. */
  mediaTypes: z.record(hashSchema, z.string().check(z.maxLength(200))),
});

/** A deck as it travels, to another device or behind a link. */
export type Parcel = z.infer<typeof parcelSchema>;

export interface Posted {
  parcel: Parcel;
  blob: string;
  /** All that the server must keep: the parcel and its media. */
  blobs: string[];
}

/** Puts a deck and its media on the server. `knownTypes` spares reading every picture again. */
export async function postParcel(
  { database, token }: { database: Database; token: string },
  deck: Deck,
  knownTypes: Parcel['mediaTypes'] = {},
): Promise<Posted> {
  const mediaTypes: Parcel['mediaTypes'] = {};
  for (const hash of mediaOfContent({ deck })) {
    const type = knownTypes[hash] ?? (await database.get('media', hash))?.type;
    if (type !== undefined) mediaTypes[hash] = type;
  }
  const parcel = { version: 1, deck, mediaTypes } as const;
  const bytes = new TextEncoder().encode(canonicalJson(parcel));
  const blob = hashBytes(bytes);
  const blobs = await uploadBlobs(token, [blob, ...Object.keys(mediaTypes)], async (hash) =>
    hash === blob ? bytes : (await database.get('media', hash))?.bytes,
  );
  return { parcel, blob, blobs };
}

/** Undefined if the server no longer has it. It halts on anything that is not a deck. */
export async function fetchParcel(right: Right, blob: string): Promise<Parcel | undefined> {
  const bytes = await downloadBlob(right, blob);
  if (!bytes) return undefined;
  try {
    return parcelSchema.parse(jsonIn(bytes));
  } catch {
    throw new Halt(refuse('unreadable'));
  }
}

export async function fetchFile(right: Right, { mediaTypes }: Parcel, hash: string): Promise<MediaFile | undefined> {
  const type = mediaTypes[hash];
  const bytes = type === undefined ? undefined : await downloadBlob(right, hash);
  return bytes && { type: type ?? '', bytes };
}

/** Stores the pictures and sounds that the device lacks, each as it comes, so that a broken download goes on later. */
export async function fetchMedia(
  database: Database,
  right: Right,
  parcel: Parcel,
  onProgress?: (share: number) => void,
): Promise<void> {
  const here = new Set(await database.getAllKeys('media'));
  const wanted = mediaOfContent(parcel).filter((hash) => !here.has(hash));
  let done = 0;
  await aFewAtOnce(wanted, async (hash) => {
    const file = await fetchFile(right, parcel, hash);
    if (file) await database.put('media', file, hash);
    onProgress?.(++done / wanted.length);
  });
}
