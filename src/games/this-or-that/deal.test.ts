import { expect, test } from 'vitest';
import { groupBy, range } from '#core/lists.ts';
import { seedFrom } from '#core/random.ts';
import { sharedOptions } from '../shared-deal.ts';
import { sampleDeck } from '../testing/decks.ts';
import { deal, limitMsOf } from './deal.ts';
import { fromDeck } from './fit.ts';
import { thisOrThat } from './game.ts';
import { sampleLevel } from './testing/levels.ts';

const dealsOf = (content, count, seen = []) => range(count).map((number) => deal(content, seen, seedFrom(`${number}`)));
const deckOf = (change, count = 12) => ({
  ...sampleDeck(),
  items: sampleDeck(count).items.map((item, index) => ({ ...item, ...change(index) })),
});

test.each([
  ['a level', sampleLevel()],
  ['a deck', fromDeck(sampleDeck()).content],
])('%s deals ten different cards with four, five or six keeps, each equally likely', (_name, content) => {
  const deals = dealsOf(content, 3000);
  expect(new Set(deals.map((cards) => new Set(cards.map(({ id }) => id)).size))).toEqual(new Set([10]));
  const byKeeps = groupBy(deals, (cards) => cards.filter(({ keep }) => keep).length);
  expect(new Set(byKeeps.keys())).toEqual(new Set([4, 5, 6]));
  for (const { length } of byKeeps.values()) expect(Math.abs(length - 1000)).toBeLessThan(80);
});

test('cards that the player has not seen are dealt first', () => {
  const seen = range(10).map((index) => `card-${index}`);
  for (const cards of dealsOf(sampleLevel(), 20, seen)) {
    expect(cards.map(({ id }) => id)).toEqual(expect.arrayContaining(['card-10', 'card-11', 'card-12', 'card-13']));
  }
});

test('a shared deal gives the same cards whatever each player has seen', () => {
  const cardsAfter = (seen) =>
    thisOrThat.rules.start(sampleLevel(), sharedOptions(thisOrThat, { seen }).value, seedFrom('shared')).cards;
  expect(cardsAfter(['card-0', 'card-1', 'card-2', 'card-3'])).toEqual(cardsAfter(['card-10', 'card-11']));
});

test('whoever sets up a match or a challenge cannot choose its cards', () => {
  const cardsWith = (options) =>
    thisOrThat.rules.start(sampleLevel(), sharedOptions(thisOrThat, options).value, seedFrom('shared')).cards;
  expect(cardsWith({ hand: seedFrom('practised') })).toEqual(cardsWith({}));
});

test('on a deck a card is a keep exactly when its answer belongs, even if answers or prompts are shared', () => {
  const deck = deckOf((index) => ({
    prompt: `prompt ${index % 8}`,
    answer: `${index < 6 ? 'answer' : 'ANSWER'} ${index % 5}`,
  }));
  for (const { id, face, keep, rightAnswer } of dealsOf(fromDeck(deck).content, 100).flat()) {
    const belongs = deck.items.some(
      ({ prompt, answer }) => prompt === face.prompt && answer.toLowerCase() === face.answer.toLowerCase(),
    );
    expect(keep).toBe(belongs);
    expect(rightAnswer).toBe(keep ? undefined : deck.items.find((item) => item.id === id).answer);
  }
});

test('a deck needs ten usable items, and says why others sit out', () => {
  expect(fromDeck(sampleDeck(10)).content).toBeDefined();
  expect(fromDeck(sampleDeck(9))).toEqual({ usable: 9, needed: 10, leftOut: {} });
  expect(fromDeck(deckOf(() => ({ answer: 'same' }))).leftOut).toEqual({ too_few_answers: 12 });
  const flawed = deckOf(
    (index) => [{ prompt: 'p'.repeat(1001) }, { answer: 'a'.repeat(1001) }, { answer: ' ' }][index],
  );
  expect(fromDeck(flawed).leftOut).toEqual({ prompt_too_long: 1, answer_too_long: 1, empty: 1 });
});

test('a deck of longer cards gets more time, from 45 up to 300 seconds', () => {
  const limitFor = (length) =>
    limitMsOf(fromDeck(deckOf((index) => ({ prompt: `${index}`.padEnd(length, 'p') }))).content);
  expect([5, 100, 1000].map(limitFor)).toEqual([45_000, 120_000, 300_000]);
});
