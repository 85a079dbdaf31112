import { textsOf } from '#decks/formats/nodes.ts';
import type { ImportedReview, MediaFile } from '#decks/formats/reading.ts';
import { writeDeck, type DeckForm, type WrittenDeck } from '#decks/formats/write-deck.ts';
import { mediaIn } from '#decks/rich-text.ts';
import type { LogEntry } from '#study/review-log.ts';
import { withDatabase } from '../../storage/database.ts';
import type { DeckWithMedia } from '../../storage/deck-records.ts';
import { readMedia } from '../../storage/media.ts';

function standingReviews(log: readonly LogEntry[]): ImportedReview[] {
  const undone = new Set(log.flatMap((entry) => (entry.kind === 'undo' ? entry.reviewId : [])));
  const reviews = log.flatMap((entry): ImportedReview[] => {
    if (entry.kind === 'history') {
      return entry.rows.map(([itemId, atMs, rating, minutesAheadOfUtc]) => ({
        itemId,
        atMs,
        rating,
        minutesAheadOfUtc,
      }));
    }
    if (entry.kind !== 'review' || undone.has(entry.id)) return [];
    const { itemId, atMs, rating, direction, minutesAheadOfUtc } = entry;
    return [{ itemId, atMs, rating, direction, minutesAheadOfUtc }];
  });
  return reviews.toSorted((a, b) => a.atMs - b.atMs);
}

export async function writeWithExtras({ deck, media: held }: DeckWithMedia, form: DeckForm): Promise<WrittenDeck> {
  const media = new Map<string, MediaFile>();
  const hashes = new Set(form === 'deck' ? deck.items.flatMap(textsOf).flatMap(mediaIn) : []);
  for (const hash of hashes) {
    const file = held?.get(hash) ?? (await readMedia(hash));
    if (file) media.set(hash, file);
  }
  const log = await withDatabase('reviews', (database) => database.getAllFromIndex('reviews', 'deckId', deck.id));
  return writeDeck(deck, form, { media, reviews: standingReviews(log ?? []) });
}
