import type { Feats } from '../feats.ts';
import type { Whenabouts } from './types.ts';

export const feats: Feats<Whenabouts> = {
  game: 'whenabouts',
  chance: 0,
  parScore: 9500,
  list: [
    { id: 'bullseye', goal: 1, figure: ({ outcome }) => outcome.summary.perfect },
    { id: 'historian', goal: 9000, figure: ({ outcome }) => outcome.score },
    {
      id: 'daily-reader',
      goal: 7,
      thing: ({ subject, outcome }) => (outcome.division[0] === 'daily' ? subject.id : undefined),
    },
  ],
};
