import { expect, test } from 'vitest';
import { licencesText } from './licences.ts';

test('the licences cover the page, its workers and its fonts, and nothing of the server or the tests', () => {
  const text = licencesText();
  const names = [...text.matchAll(/^## (\S+) \d/gm)].map(([, name]) => name);
  expect(names).toEqual(
    expect.arrayContaining([
      'react',
      'scheduler',
      '@capacitor/core',
      'sql.js',
      'fzstd',
      'parse5',
      'zod',
      '@fontsource-variable/nunito',
    ]),
  );
  expect(names.filter((name) => ['fastify', 'pg', 'vitest', 'fast-check'].includes(name))).toEqual([]);
  expect(text).toContain('The Baloo 2 Project Authors');
});
