import { expect, test } from 'vitest';
import { answeringIn } from './answering.ts';

const games = [
  { game: 'oddyssey', asked: 30, right: 24, pace: [1, 2, 0, 0, 0, 0, 0, 0] },
  { game: 'tower-defense', asked: 10, right: 4, pace: [0, 1, 0, 0, 5, 0, 0, 2] },
  { game: 'whenabouts', asked: 0, right: 0, pace: [0, 0, 0, 0, 0, 0, 0, 0] },
];

test('pace and accuracy are those of the chosen game, or of all answers together', () => {
  expect(answeringIn(games, 'tower-defense')).toEqual({ pace: [0, 1, 0, 0, 5, 0, 0, 2], asked: 10, accuracy: 0.4 });
  expect(answeringIn(games)).toEqual({ pace: [1, 3, 0, 0, 5, 0, 0, 2], asked: 40, accuracy: 0.7 });
  expect(answeringIn(games, 'whenabouts').accuracy).toBeUndefined();
});
