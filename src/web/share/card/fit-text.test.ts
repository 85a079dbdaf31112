import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitText } from './fit-text.ts';

/** Every character is as wide as the type is large, so ten fit on a line in the smallest. */
const measure = (text, size) => [...new Intl.Segmenter().segment(text)].length * size;
const fit = (text) => fitText(text, { width: 100, mostLines: 2, largest: 20, smallest: 10 }, measure);

test.for([
  ['Maps', ['Maps'], 20],
  ['World\n capitals', ['World', 'capitals'], 12],
  ['Thủ đô thế giới'.normalize('NFD'), ['Thủ đô', 'thế giới'], 12],
  ['世界首都、日本', ['世界首都、', '日本'], 20],
  ['日本世界「首都」', ['日本世界', '「首都」'], 20],
  ['Electroencephalogram', ['Electroenc', 'ephalogram'], 10],
  ['one two three four five six', ['one two', 'three fou…'], 10],
  ['👩‍🚀'.repeat(25), ['👩‍🚀'.repeat(10), `${'👩‍🚀'.repeat(9)}…`], 10],
])('%j is set as %j', ([text, lines, size]) => {
  expect(fit(text)).toEqual({ lines, size });
});

test('no text leaves its box', () => {
  const staysInside = fc.property(fc.string({ unit: 'grapheme', maxLength: 60, size: 'max' }), (text) => {
    const { lines, size } = fit(text);
    expect(lines.length).toBeLessThanOrEqual(2);
    for (const line of lines) expect(measure(line, size)).toBeLessThanOrEqual(100);
  });
  fc.assert(staysInside, { seed: 4217, numRuns: 60 });
});
