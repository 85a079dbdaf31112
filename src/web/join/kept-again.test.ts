import { expect, test } from 'vitest';
import { keptAgain } from './kept-again.ts';

const bare = (id) => ({ id, prompt: `prompt ${id}`, answer: `answer ${id}` });
const whole = (id) => ({ ...bare(id), wrong: ['no'], accepted: ['yes'], tags: ['unit 1'], date: { year: 1066 } });
const deckOf = (...items) => ({ id: 'deck', title: 'Unit 1', items });

test('cards that were kept as misses are completed when the whole deck may be kept', () => {
  expect(keptAgain(deckOf(bare('b')), deckOf(whole('a'), whole('b')))).toEqual(deckOf(whole('b'), whole('a')));
});

test("keeping again undoes none of the pupil's edits, and misses take nothing from a whole card", () => {
  const own = deckOf({ ...bare('a'), answer: 'my words' }, { ...bare('b'), tags: ['hard'] }, whole('c'), bare('own'));
  expect(keptAgain(own, deckOf(whole('a'), whole('b'), bare('c')))).toEqual(own);
});
