import { deckIdOf } from '#decks/deck.ts';
import type { Feats } from '../feats.ts';
import { OPTION_COUNT } from './numbers.ts';
import type { Mode, Oddyssey } from './types.ts';

const RIGHT_TO_KNOW_A_THEME = 5;

const scoreIn =
  (mode: Mode) =>
  ({ outcome }: { outcome: { score: number; division: string[] } }): number =>
    outcome.division[0] === mode ? outcome.score : 0;

export const feats: Feats<Oddyssey> = {
  game: 'oddyssey',
  chance: 1 / OPTION_COUNT,
  parScore: 50,
  list: [
    { id: 'odd-spotter', goal: 50, figure: scoreIn('standard') },
    { id: 'no-safety-net', goal: 25, figure: scoreIn('expert') },
    { id: 'long-haul', goal: 100, figure: scoreIn('endless') },
    {
      id: 'globetrotter',
      goal: 7,
      thing: ({ subject, outcome }) =>
        !deckIdOf(subject) && outcome.summary.right >= RIGHT_TO_KNOW_A_THEME ? subject.id : undefined,
    },
  ],
};
