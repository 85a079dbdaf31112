import { repeated, sum } from '#core/lists.ts';
import { lengthOf } from '#decks/answer-bank.ts';
import { sameTextKey } from '#decks/rich-text.ts';
import type { ContentReport, ContentSource } from '../authoring.ts';
import type { Breach } from '../bank-fields.ts';
import { OPTION_COUNT } from './numbers.ts';
import { readThemes, setsIn, THEME_LANGUAGES, type AuthoredSet, type Theme } from './themes.ts';
import { DIFFICULTIES, type Difficulty, type QuestionSet } from './types.ts';

const FEWEST_THEMES = 15;
const FEWEST_SETS: Record<Difficulty, number> = { easy: 6, medium: 8, hard: 10, expert: 16 };
const ALLOWED_EDGE = 0.05;

function threesOf<Item>(list: readonly Item[]): Item[][] {
  return list.flatMap((a, i) => list.slice(i + 1).flatMap((b, j) => list.slice(i + j + 2).map((c) => [a, b, c])));
}

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** How often picking the longest (or the shortest) option is right, over every deal of every set. */
function lengthBotAccuracy(sets: readonly QuestionSet[], extreme: (...lengths: number[]) => number): number {
  const chanceIn = (odd: number, others: number[]): number =>
    odd === extreme(odd, ...others) ? 1 / (1 + others.filter((length) => length === odd).length) : 0;
  return mean(
    sets.map(({ members, nearMisses }) =>
      mean(
        nearMisses.flatMap(({ text }) =>
          threesOf(members.map(lengthOf)).map((others) => chanceIn(lengthOf(text), others)),
        ),
      ),
    ),
  );
}

/** The rules on one set. */
export function* setBreaches(set: AuthoredSet): Generator<Breach> {
  const { id, en } = set;
  for (const language of THEME_LANGUAGES) {
    const wording = set[language];
    if (!wording) continue;
    const breach = (field: string, code: string, text: string): Breach => ({
      field: `${language}.${field}`,
      code,
      text: `${language}: set "${id}" ${text}`,
    });
    const { prompt, members, nearMisses } = wording;
    const keys = [...members, ...nearMisses.map(({ text }) => text)].map(sameTextKey);
    for (const key of repeated(keys)) {
      const at = keys.lastIndexOf(key);
      const field = at < members.length ? `members.${at}` : `nearMisses.${at - members.length}.text`;
      yield breach(field, 'repeated', `has the option "${key}" twice`);
    }
    if (language === 'en' || !en) continue;
    for (const list of ['members', 'nearMisses'] as const) {
      if (wording[list].length !== en[list].length)
        yield breach(list, 'misaligned', 'has another number of options than in English');
    }
    const english = new Set([en.prompt, ...en.nearMisses.map(({ why }) => why)]);
    const sentences = [['prompt', prompt], ...nearMisses.map(({ why }, at) => [`nearMisses.${at}.why`, why])];
    for (const [field = '', sentence = ''] of sentences) {
      if (english.has(sentence)) yield breach(field, 'not_translated', 'is not translated');
    }
  }
}

/** The rules on a theme as a whole, which bind the built-in ones and only advise an admin. */
export function* themeAdvice({ name, sets }: Theme): Generator<string> {
  for (const difficulty of DIFFICULTIES) {
    const count = sets.filter((set) => set.difficulty === difficulty).length;
    if (count < FEWEST_SETS[difficulty]) yield `${count} ${difficulty} sets, fewer than ${FEWEST_SETS[difficulty]}`;
  }
  for (const language of THEME_LANGUAGES) {
    const written = setsIn(language, sets);
    if (!name[language]) yield `${language}: the theme has no name`;
    if (written.length < sets.length)
      yield `${language}: ${sets.length - written.length} of ${sets.length} sets are missing`;
    for (const [habit, extreme] of Object.entries({ longest: Math.max, shortest: Math.min })) {
      const accuracy = lengthBotAccuracy(written, extreme);
      if (Math.abs(accuracy - 1 / OPTION_COUNT) > ALLOWED_EDGE)
        yield `${language}: picking the ${habit} option is right ${Math.round(accuracy * 100)} % of the time`;
    }
  }
}

function* themeProblems(theme: Theme): Generator<string> {
  for (const id of repeated(theme.sets.map((set) => set.id))) yield `the set id "${id}" is used twice`;
  for (const language of THEME_LANGUAGES) {
    for (const prompt of repeated(setsIn(language, theme.sets).map((set) => set.prompt)))
      yield `${language}: the prompt "${prompt}" is used twice`;
  }
  for (const set of theme.sets) for (const { text } of setBreaches(set)) yield text;
  yield* themeAdvice(theme);
}

export function checkThemes(source: ContentSource): ContentReport {
  const problems: string[] = [];
  const themes = readThemes(source, problems);
  for (const { path, name, value } of themes) {
    if (value.id !== name) problems.push(`${path}: the id "${value.id}" is not the file's name`);
    if (!source.icon(value.icon)) problems.push(`${path}: no icon is named "${value.icon}"`);
    for (const problem of themeProblems(value)) problems.push(`${path}: ${problem}`);
  }
  const sets = themes.flatMap(({ value }) => value.sets);
  for (const prompt of repeated(
    themes.flatMap(({ value }) => [...new Set(setsIn('en', value.sets).map((set) => set.prompt))]),
  )) {
    problems.push(`oddyssey: two themes ask "${prompt}"`);
  }
  if (themes.length < FEWEST_THEMES) problems.push(`oddyssey: ${themes.length} themes, fewer than ${FEWEST_THEMES}`);
  return {
    counts: {
      themes: themes.length,
      sets: Object.fromEntries(THEME_LANGUAGES.map((language) => [language, sets.length])),
    },
    problems,
  };
}
