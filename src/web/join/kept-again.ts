import { canonicalJson } from '#core/hash.ts';
import type { Deck, Item } from '#decks/deck.ts';

const shownOf = ({ prompt, answer, explanation }: Item): string => canonicalJson({ prompt, answer, explanation });

/** A card that was kept as a miss has only what its verdict showed. */
function completed(own: Item, given: Item | undefined): Item {
  const isBare = !own.wrong && !own.accepted && !own.tags;
  return given && isBare && shownOf(own) === shownOf(given) ? { ...given, ...own } : own;
}

/** A deck that was kept before only gains what it lacks, so the pupil's own edits stay. */
export function keptAgain(stored: Deck, deck: Deck): Deck {
  const given = new Map(deck.items.map((item) => [item.id, item]));
  const known = new Set(stored.items.map(({ id }) => id));
  const items = stored.items.map((item) => completed(item, given.get(item.id)));
  return { ...stored, items: [...items, ...deck.items.filter(({ id }) => !known.has(id))] };
}
