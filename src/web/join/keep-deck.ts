import { ok, refuse, type Result } from '#core/result.ts';
import { mediaOfContent } from '#decks/content-media.ts';
import { mediaType } from '#decks/formats/media.ts';
import type { MediaFile } from '#decks/formats/reading.ts';
import type { BuiltInDeckEntry } from '#games/built-in-decks.ts';
import { runJob } from '../decks/worker/client.ts';
import { callAsVisitor } from '../online/client.ts';
import { IS_PHONE_APP } from '../phone/platform.ts';
import { fetchContent } from '../shell/content.ts';
import { askToPersist } from '../storage/database.ts';
import { changeStoredDeck, type DeckWithMedia } from '../storage/deck-records.ts';
import { holdUnsaved } from '../storage/decks.ts';
import { randomId } from '../storage/ids.ts';
import { addEntry } from '../study/records.ts';
import { download, fileNameOf } from '../ui/download.ts';
import { keptAgain } from './kept-again.ts';

export interface Wanted {
  roomId: string;
  token: string;
  round: number;
  missedOnly: boolean;
}

export interface Kept {
  id: string;
  where: 'device' | 'both' | 'file';
}

async function store({ deck, media }: DeckWithMedia): Promise<boolean> {
  const builtIn = await fetchContent<BuiltInDeckEntry[]>('content/decks/index.json');
  if (builtIn.some(({ id }) => id === deck.id)) return true;
  askToPersist();
  const isSaved = await changeStoredDeck(deck.id, (stored) => ({
    deck: stored ? keptAgain(stored.deck, deck) : deck,
    media,
  }));
  await holdUnsaved(deck.id, isSaved ? undefined : { deck, media });
  return Boolean(isSaved);
}

/** Puts a round's deck into the library. A local address will not open at home, so there it is also downloaded. */
export async function keepDeck({ roomId, ...body }: Wanted): Promise<Result<Kept>> {
  const answer = await callAsVisitor('POST /api/classes/pupil/deck', { body });
  if (!answer.ok) return answer;
  const { deck } = answer.value;
  const media = new Map<string, MediaFile>();
  for (const hash of mediaOfContent({ deck })) {
    const file = await callAsVisitor('GET /api/blobs/:hash', { params: { hash }, query: { grant: roomId } });
    if (file.ok) media.set(hash, { type: mediaType(file.value) ?? '', bytes: file.value });
    // One that the host lacks is missing for all.
    else if (file.code !== 'not_found') return refuse(file.code);
  }
  const isStored = await store({ deck, media });
  // No run comes with these cards to tell Study that they were missed.
  if (body.missedOnly)
    addEntry({
      kind: 'misses',
      id: randomId(),
      deckId: deck.id,
      atMs: Date.now(),
      itemIds: deck.items.map(({ id }) => id),
    });
  if (isStored && (IS_PHONE_APP || location.protocol === 'https:')) return ok({ id: deck.id, where: 'device' });
  const { file, extension } = await runJob('exportDeck', { source: { deck, media }, form: 'deck' });
  download(`${fileNameOf(deck.title)}.${extension}`, file);
  return ok({ id: deck.id, where: isStored ? 'both' : 'file' });
}
