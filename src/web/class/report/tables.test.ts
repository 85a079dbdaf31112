import { expect, test } from 'vitest';
import { writeTable } from '#decks/formats/own/spreadsheet.ts';
import { pupilTable, questionTable } from './tables.ts';

const words = { t: (key, values) => (values ? `${values.figure} (best)` : key), said: ({ text }) => text };

test('years given as wrong answers reach a spreadsheet without an apostrophe', () => {
  const question = { id: 'a', prompt: 'Radium', answer: { text: '1898' } };
  const questions = [{ question, asked: 4, right: 1, wrong: [{ given: { text: '1600' }, count: 3 }] }];
  expect(writeTable(questionTable({ questions }, words)).split('\r\n')[1]).toBe('Radium,1898,4,1,25,1600 ×3');
});

test.each([
  [1, ['right', 'score', 'answered']],
  [2, ['right (best)', 'score (best)', 'answered']],
])('after %i attempts the figures are headed %j', (attempts, headings) => {
  const pupils = [{ name: 'Mai', result: { attempts, missed: [] } }];
  expect(pupilTable({ pupils, questions: [] }, words)[0].slice(4, 7)).toEqual(headings);
});
