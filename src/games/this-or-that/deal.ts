import { itemAt, sum } from '#core/lists.ts';
import { clamp } from '#core/maths.ts';
import { randomFrom, type Random, type Seed } from '#core/random.ts';
import { answerBank, lengthOf } from '#decks/answer-bank.ts';
import type { Deck, Item } from '#decks/deck.ts';
import { unseenFirst, usableItems } from '#decks/fit.ts';
import { checkItem } from './fit.ts';
import { CARDS_IN_RUN, DECK_TIME, KEEPS_IN_RUN, LIMIT_MS, LONGEST_DECK_SIDE } from './numbers.ts';
import type { Content, DealtCard, LevelCard } from './types.ts';

interface Hand {
  keeps: number;
  seen: readonly string[];
  random: Random;
}

function draw<Thing extends { id: string }>(things: readonly Thing[], count: number, { seen, random }: Hand): Thing[] {
  return unseenFirst(things, ({ id }) => id, seen, random).slice(0, count);
}

function dealLevel(pool: readonly LevelCard[], hand: Hand): DealtCard[] {
  const keeps = pool.filter(({ keep }) => keep);
  const dumps = pool.filter(({ keep }) => !keep);
  return [...draw(keeps, hand.keeps, hand), ...draw(dumps, CARDS_IN_RUN - hand.keeps, hand)].map(
    ({ name, description, picture, ...key }) => ({ ...key, face: { name, description, picture } }),
  );
}

function askable(deck: Deck): Item[] {
  return usableItems(deck, checkItem).map((index) => itemAt(deck.items, index));
}

function dealDeck(deck: Deck, hand: Hand): DealtCard[] {
  const { promptLanguage, answerLanguage } = deck;
  const bank = answerBank(deck.items, LONGEST_DECK_SIDE);
  // Shuffled again before the keeps are chosen, or an unseen item would more likely be one.
  return hand.random.shuffle(draw(askable(deck), CARDS_IN_RUN, hand)).map((item, index) => {
    const keep = index < hand.keeps;
    const answer = keep ? item.answer : itemAt(bank.pickWrong(item, 1, hand.random), 0);
    return {
      id: item.id,
      face: { prompt: item.prompt, answer, promptLanguage, answerLanguage },
      keep,
      explanation: item.explanation,
      rightAnswer: keep ? undefined : item.answer,
    };
  });
}

export function deal(content: Content, seen: readonly string[], seed: Seed): DealtCard[] {
  const random = randomFrom(seed, 'deal');
  const hand = { keeps: random.between(KEEPS_IN_RUN.fewest, KEEPS_IN_RUN.most), seen, random };
  return random.shuffle('deck' in content ? dealDeck(content.deck, hand) : dealLevel(content.cards, hand));
}

/** The cards that the seed `hand` deals, in an order of this run's own. */
export function dealHand(content: Content, hand: Seed, seed: Seed): DealtCard[] {
  return randomFrom(seed, 'order').shuffle(deal(content, [], hand));
}

/** A deck's limit goes by the whole deck, not by the deal, so that all its runs can share a board. */
export function limitMsOf(content: Content): number {
  if (!('deck' in content)) return LIMIT_MS[content.difficulty];
  const items = askable(content.deck);
  const characters = sum(items.map(({ prompt, answer }) => lengthOf(prompt) + lengthOf(answer)));
  const { perCardMs, perCharacterMs, stepMs } = DECK_TIME;
  const readingMs = CARDS_IN_RUN * (perCardMs + (perCharacterMs * characters) / items.length);
  return clamp(Math.ceil(readingMs / stepMs) * stepMs, LIMIT_MS.easy, LIMIT_MS.expert);
}
