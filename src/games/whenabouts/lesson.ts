import { askableItems, deckWithOnly, type Lesson } from '../lesson.ts';
import { dealPuzzle } from './deal.ts';
import { checkItem, dateOfItem, fromDeck } from './fit.ts';
import { EVENTS_IN_PUZZLE } from './numbers.ts';
import type { Whenabouts } from './types.ts';

export const lesson: Lesson<Whenabouts> = {
  questions: (content) =>
    'deck' in content
      ? askableItems(content.deck, checkItem).flatMap((item) => {
          const date = dateOfItem(item);
          return date ? { id: item.id, prompt: item.prompt, answer: { date }, explanation: item.explanation } : [];
        })
      : dealPuzzle(content.puzzle).cards.map(({ id, truth: { title, date, notes } }) => ({
          id,
          prompt: title,
          answer: { date },
          explanation: notes[0]?.text,
        })),

  only(content, ids) {
    if ('deck' in content) return deckWithOnly(content.deck, ids, fromDeck);
    return lesson.questions(content).every(({ id }) => ids.has(id)) ? content : undefined;
  },

  misses: ({ cards, placements }) =>
    cards.flatMap(({ id }, index) => {
      const placement = placements[index];
      return placement && placement.grade !== 'great' ? { id, given: { date: { year: placement.guess.year } } } : [];
    }),

  questionsARun: EVENTS_IN_PUZZLE,
  questionsADay: EVENTS_IN_PUZZLE,
};
