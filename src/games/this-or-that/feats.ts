import { deckIdOf } from '#decks/deck.ts';
import type { Feats } from '../feats.ts';
import { UNLOCK_ACCURACY } from './numbers.ts';
import { gradeFor, starsFor } from './score.ts';
import type { ThisOrThat } from './types.ts';

export const feats: Feats<ThisOrThat> = {
  game: 'this-or-that',
  chance: 1 / 2,
  parScore: 2500,
  list: [
    { id: 'three-stars', goal: 3, figure: ({ outcome }) => starsFor(outcome.summary.accuracy) },
    {
      id: 'top-grade',
      goal: 1,
      figure: ({ outcome }) => Number(gradeFor(outcome.score, outcome.summary.accuracy) === 'S+'),
    },
    {
      id: 'site-manager',
      goal: 10,
      thing: ({ subject, outcome }) =>
        !deckIdOf(subject) && outcome.summary.accuracy >= UNLOCK_ACCURACY ? subject.id : undefined,
    },
  ],
};
