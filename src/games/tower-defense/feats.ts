import type { Feats } from '../feats.ts';
import type { TowerDefense } from './types.ts';

export const feats: Feats<TowerDefense> = {
  game: 'tower-defense',
  chance: 1 / 4,
  parScore: 30,
  list: [
    { id: 'defender', goal: 1, figure: ({ outcome }) => Number(outcome.summary.won) },
    { id: 'untouched', goal: 20, figure: ({ outcome: { summary } }) => (summary.won ? summary.lives : 0) },
    { id: 'conqueror', goal: 3, thing: ({ outcome: { summary } }) => (summary.won ? `${summary.level}` : undefined) },
  ],
};
