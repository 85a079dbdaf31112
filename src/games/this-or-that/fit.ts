import { answerBank, lengthOf } from '#decks/answer-bank.ts';
import type { Deck } from '#decks/deck.ts';
import { fitDeck, type DeckContent, type Fit, type ItemCheck } from '#decks/fit.ts';
import { CARDS_IN_RUN, KEEPS_IN_RUN, LONGEST_DECK_SIDE } from './numbers.ts';
import type { LevelCard } from './types.ts';

export const checkItem: ItemCheck = (item, deck) => {
  if (lengthOf(item.prompt) > LONGEST_DECK_SIDE) return 'prompt_too_long';
  if (lengthOf(item.answer) > LONGEST_DECK_SIDE) return 'answer_too_long';
  return answerBank(deck.items, LONGEST_DECK_SIDE).countWrong(item, 1) === 0 ? 'too_few_answers' : undefined;
};

export function fromDeck(deck: Deck): Fit<DeckContent> {
  return fitDeck(deck, CARDS_IN_RUN, checkItem);
}

export function fillsEveryDeal(cards: readonly Pick<LevelCard, 'keep'>[]): boolean {
  const keeps = cards.filter(({ keep }) => keep).length;
  return Math.min(keeps, cards.length - keeps) >= KEEPS_IN_RUN.most;
}
