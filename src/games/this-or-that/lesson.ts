import { deckWithOnly, questionsOfDeck, type Lesson } from '../lesson.ts';
import { limitMsOf } from './deal.ts';
import { checkItem, fillsEveryDeal, fromDeck } from './fit.ts';
import { CARDS_IN_RUN } from './numbers.ts';
import type { ThisOrThat } from './types.ts';

export const lesson: Lesson<ThisOrThat> = {
  questions: (content) =>
    'deck' in content
      ? questionsOfDeck(content.deck, checkItem)
      : content.cards.map(({ id, name, description, keep, explanation, picture: { src, alt } }) => ({
          id,
          prompt: [{ type: 'bold', children: [name] }, `\n${description}`],
          answer: { term: keep ? 'keep' : 'dump' },
          explanation,
          picture: { src, alt },
        })),

  only(content, ids) {
    if ('deck' in content) return deckWithOnly(content.deck, ids, fromDeck);
    const cards = content.cards.filter(({ id }) => ids.has(id));
    return fillsEveryDeal(cards) ? { ...content, cards } : undefined;
  },

  misses: ({ cards, swipes }) =>
    cards.flatMap(({ id, face }, index) => {
      const swipe = swipes[index];
      if (!swipe || swipe.right) return [];
      if (!('answer' in face)) return { id, given: { term: swipe.choice } };
      return { id, given: swipe.choice === 'keep' ? { text: face.answer } : { term: 'dumpedMatch' } };
    }),

  withHand: (options, hand) => ({ ...options, hand }),
  lengthMs: limitMsOf,
  questionsARun: CARDS_IN_RUN,
};
