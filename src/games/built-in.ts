import type { LocalDate } from '#core/calendar.ts';
import type { Authoring, ContentSource } from './authoring.ts';
import type { Bank } from './bank.ts';
import { builtInDecksByLanguage, deckAuthoring } from './built-in-decks.ts';
import { deckBank } from './deck-bank.ts';
import type { BuiltIn, Game } from './game.ts';
import { GAMES } from './registry.ts';

/** One body of authored content: a game's own, or the starter decks. */
export interface Collection {
  bank: Bank;
  publish: Authoring['publish'];
  /** All that a run can be played on. A game with something for every date stops at `until`. */
  contents(source: ContentSource, until: LocalDate): (BuiltIn & { game: string })[];
}

const decks: Collection = {
  bank: deckBank,
  publish: deckAuthoring.publish,
  contents: (source) =>
    builtInDecksByLanguage(source).flatMap(({ deck, language }) =>
      GAMES.flatMap(({ fromDeck, rules }) => {
        const { content } = fromDeck(deck);
        return content ? { game: rules.id, content, language } : [];
      }),
    ),
};

export const COLLECTIONS: readonly Collection[] = [
  ...GAMES.flatMap(({ rules, bank, authoring, builtIn }): Collection[] =>
    bank && authoring && builtIn
      ? [
          {
            bank,
            publish: authoring.publish,
            contents: (source, until) => builtIn(source, until).map((found) => ({ ...found, game: rules.id })),
          },
        ]
      : [],
  ),
  decks,
];

export function collectionOf(bankId: string): Collection | undefined {
  return COLLECTIONS.find(({ bank }) => bank.id === bankId);
}

/** All that a game can be played on out of the box: its own content, and each built-in deck that fits it. */
export function builtInContents({ rules }: Game, source: ContentSource, until: LocalDate): BuiltIn[] {
  return COLLECTIONS.flatMap(({ contents }) => contents(source, until)).filter(({ game }) => game === rules.id);
}
