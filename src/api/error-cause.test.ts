import fc from 'fast-check';
import { expect, test } from 'vitest';
import { causeOf, plainWordsOf } from './error-cause.ts';

const errorWith = (fields) => Object.assign(new TypeError('x is not a function'), fields);

test.for([
  ["Cannot read properties of undefined (reading 'title')", 'Cannot read properties of undefined reading …'],
  [`Unexpected token 'T', "The end of time" is not valid JSON`, 'Unexpected token … is not valid JSON'],
  ['Failed to fetch https://school.example/deck-link/8f3a?token=abc', 'Failed to fetch …'],
  ['Nguyễn Thị Mai mai@example.org 0912345678 is not allowed', '… is not allowed'],
  ['UNIQUE constraint failed: logins.usernameKey', 'UNIQUE constraint failed …'],
])('%s is kept as: %s', ([message, kept]) => {
  expect(plainWordsOf(message)).toBe(kept);
  expect(plainWordsOf(kept)).toBe(kept);
});

test('no token survives, whatever is around it', () => {
  const losesToken = fc.property(fc.string(), fc.stringMatching(/^[0-9a-f]{32}$/), fc.string(), (a, token, b) => {
    expect(JSON.stringify(causeOf(new Error(a + token + b), ''))).not.toContain(token);
  });
  fc.assert(losesToken, { seed: 7, numRuns: 200 });
});

test.for([
  'TypeError: x is not a function\n    at play (https://school.example/assets/home-Ab1.js:3:45)',
  'play@https://school.example/assets/home-Ab1.js:3:45\n@https://school.example/assets/other.js:1:1',
  'TypeError\n    at run (/srv/node_modules/pg/index.js:1:2)\n    at file:///home/mai/dist/home-Ab1.js:3:45',
])('the frame is the first in our own code, without its folder: %j', (stack) => {
  expect(causeOf(errorWith({ stack }), '/decks')).toEqual({
    kind: 'TypeError',
    message: '… is not a function',
    frame: 'home-Ab1.js:3:45',
    place: '/decks',
  });
});

test('a code joins the kind, and a name that could be anything does not', () => {
  expect(causeOf(errorWith({ name: 'SqliteError', code: 'SQLITE_FULL' }), '').kind).toBe('SqliteError SQLITE_FULL');
  expect(causeOf(errorWith({ name: 'Mai', code: 'my deck' }), '').kind).toBe('Error');
  expect(causeOf({ secret: 'value' }, '')).toEqual({ kind: 'Error', message: '', frame: '', place: '' });
});
