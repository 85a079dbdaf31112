import { expect, test } from 'vitest';
import { contentOnDisk } from '#content/source.ts';
import { checkThemes } from './check.ts';

const PATH = 'oddyssey/sports.json';
const source = contentOnDisk();

function problemsAfter(spoil) {
  const theme = JSON.parse(source.read(PATH));
  spoil(theme, theme.sets[0]);
  return checkThemes({ ...source, read: (path) => (path === PATH ? JSON.stringify(theme) : source.read(path)) })
    .problems;
}

test('the built-in themes have no problem', () => {
  expect(checkThemes(source)).toEqual({ counts: { themes: 15, sets: { en: 600, vi: 600, ja: 600 } }, problems: [] });
});

const lengthen = (theme) =>
  theme.sets.forEach(({ vi }) => vi.nearMisses.forEach((miss) => (miss.text += ' and much more')));

test.each([
  ['ja: 1 of 40 sets are missing', (_, set) => delete set.ja],
  ['sets[0].en.members: Too small', (_, set) => (set.en.members.length = 4)],
  ['5 easy sets, fewer than 6', (theme) => theme.sets.shift()],
  ['no icon is named "nothing"', (theme) => (theme.icon = 'nothing')],
  ['is used twice', (theme, set) => (theme.sets[1].en.prompt = set.en.prompt)],
  ['twice', (_, set) => (set.en.members[0] = set.en.nearMisses[0].text.toUpperCase())],
  ['is not translated', (_, set) => (set.vi.prompt = set.en.prompt)],
  ['another number of options', (_, set) => set.ja.members.push('余分')],
  ['vi: picking the longest option is right', lengthen],
])('the check reports "%s"', (problem, spoil) => {
  expect(
    problemsAfter(spoil)
      .filter((found) => found.startsWith(PATH))
      .join('\n'),
  ).toContain(problem);
});
