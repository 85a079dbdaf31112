import type { HistoryDate } from '#core/history-date.ts';
import { groupBy, itemAt } from '#core/lists.ts';
import type { Seed } from '#core/random.ts';
import type { GameTypes } from '#core/rules.ts';
import { promptKey } from '#decks/answer-bank.ts';
import type { Deck, Item } from '#decks/deck.ts';
import { usableItems, type DeckContent, type Fit, type ItemCheck } from '#decks/fit.ts';
import { plainText, type RichText } from '#decks/rich-text.ts';

/** An answer, right or wrong. A `term` is a key of the game's own texts, so that each reader gets their language. */
export type Said = { text: RichText } | { term: string } | { date: HistoryDate };

export interface LessonQuestion {
  /** As an outcome's items name it. */
  id: string;
  prompt: RichText;
  answer: Said;
  explanation?: RichText;
  picture?: { src: string; alt: string };
}

/** A wrong answer. A question that is dealt in several forms also gives the key of the form that was asked. */
export interface Miss extends Partial<Pick<LessonQuestion, 'answer' | 'explanation'>> {
  id: string;
  given: Said;
}

/** What a class needs of a game. */
export interface Lesson<T extends GameTypes = GameTypes> {
  /** All that a run could ask. */
  questions(content: T['content']): LessonQuestion[];
  /** The content with only these of its questions. Undefined if they are too few to play. */
  only(content: T['content'], ids: ReadonlySet<string>): T['content'] | undefined;
  /** One for each wrong verdict of a finished run, in the order asked. */
  misses(state: T['state']): Miss[];
  /** The options under which every seed deals the cards of `hand`, where narrowing the content cannot see to that. */
  withHand?(options: T['options'], hand: Seed): T['options'];
  /** The longest that a run takes, where a clock ends it. */
  lengthMs?(content: T['content'], options: T['options']): number | undefined;
  /** How many of a deck's questions a run asks, in a game where that is fixed. */
  questionsARun?: number;
  /** How many of a deck's questions make a day, in a game that can be a class's daily. */
  questionsADay?: number;
}

export function askableItems(deck: Deck, check: ItemCheck): Item[] {
  return usableItems(deck, check).map((index) => itemAt(deck.items, index));
}

export function questionsOfDeck(deck: Deck, check: ItemCheck): LessonQuestion[] {
  return askableItems(deck, check).map(({ id, prompt, answer, explanation }) => ({
    id,
    prompt,
    answer: { text: answer },
    explanation,
  }));
}

/** A prompt's other answers stay right although their items go, or they could be offered as wrong ones. */
export function deckWithOnly(
  deck: Deck,
  ids: ReadonlySet<string>,
  fromDeck: (deck: Deck) => Fit<DeckContent>,
): DeckContent | undefined {
  const gone = groupBy(
    deck.items.filter(({ id }) => !ids.has(id)),
    promptKey,
  );
  const items = deck.items
    .filter(({ id }) => ids.has(id))
    .map((item) => {
      const others = gone
        .get(promptKey(item))
        ?.flatMap(({ answer, accepted = [] }) => [plainText(answer), ...accepted]);
      return others ? { ...item, accepted: [...(item.accepted ?? []), ...others] } : item;
    });
  return fromDeck({ ...deck, items }).content;
}
