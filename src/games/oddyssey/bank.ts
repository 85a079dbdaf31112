import { range } from '#core/lists.ts';
import { readFolder } from '../authoring.ts';
import { textField, type Field, type Problem } from '../bank-fields.ts';
import { asBank, jsonNames, type Bank, type Placed } from '../bank.ts';
import { setBreaches, themeAdvice } from './check.ts';
import { FEWEST_ITEMS } from './fit.ts';
import {
  headSchema,
  setSchema,
  THEME_LANGUAGES,
  themeSchema,
  WORDING,
  wordingIn,
  type AuthoredSet,
  type Theme,
} from './themes.ts';
import { DIFFICULTIES } from './types.ts';

const FOLDER = 'oddyssey';
const MOST_OPTIONS = 12;
/** After every built-in theme. */
const ADDED_ORDER = 1000;

const option = (name: string): Field => textField(name, WORDING.longestOption);

const WORDING_FIELDS: readonly Field[] = [
  textField('prompt', WORDING.longestPrompt),
  { kind: 'list', name: 'members', fewest: WORDING.fewestMembers, most: MOST_OPTIONS, of: option('member') },
  {
    kind: 'list',
    name: 'nearMisses',
    fewest: WORDING.fewestNearMisses,
    most: MOST_OPTIONS,
    of: { kind: 'group', name: 'nearMiss', fields: [option('text'), textField('why', 240)] },
  },
];

function* promptProblems(
  { subject, item }: Placed<AuthoredSet>,
  others: readonly Placed<AuthoredSet>[],
): Generator<Problem> {
  for (const language of THEME_LANGUAGES) {
    const prompt = item[language]?.prompt;
    // No two themes share a prompt in English. In the other languages only one theme's prompts must differ.
    const clash = others.find(
      (other) => prompt && other.item[language]?.prompt === prompt && (language === 'en' || other.subject === subject),
    );
    if (clash) yield { field: `${language}.prompt`, code: 'used', value: clash.subject };
  }
}

function padded<Row>(rows: Row[], length: number, blank: Row): Row[] {
  return [...rows, ...range(Math.max(0, length - rows.length)).map(() => blank)];
}

export const bank: Bank = asBank<Theme, AuthoredSet>({
  id: FOLDER,
  subjects: (source) => jsonNames(source, FOLDER),
  pathOf: (subject) => `${FOLDER}/${subject}.json`,
  listKey: 'sets',
  titleOf: ({ name }, language) => wordingIn(language, name) ?? '',
  idOf: ({ id }) => id,
  describe(set, language) {
    const { prompt = '', members = [], nearMisses = [] } = wordingIn(language, set) ?? {};
    return { title: prompt, detail: `${members.join(', ')} ≠ ${nearMisses.map(({ text }) => text).join(', ')}` };
  },

  fields: [
    { kind: 'choice', name: 'difficulty', choices: DIFFICULTIES },
    ...THEME_LANGUAGES.map((name): Field => ({ kind: 'language', name, fields: WORDING_FIELDS })),
  ],
  schema: setSchema,
  problemsOf(placed, others) {
    if (!wordingIn('en', placed.item)) return [{ field: '', code: 'no_language' }];
    return [...setBreaches(placed.item), ...promptProblems(placed, others)];
  },
  shortfall: (sets) =>
    THEME_LANGUAGES.some((language) => sets.filter((set) => set[language]).length >= FEWEST_ITEMS)
      ? undefined
      : { field: '', code: 'too_few_sets', value: FEWEST_ITEMS },
  advice: (source, subject) =>
    readFolder({ ...source, list: () => [`${subject}.json`] }, FOLDER, themeSchema).flatMap(({ value }) => [
      ...themeAdvice(value),
    ]),

  canAdd: true,
  fromSuggestion: ({ language, difficulty, prompt, members, odd, why }) => ({
    difficulty,
    [language]: {
      prompt,
      members: padded(members, WORDING.fewestMembers, ''),
      nearMisses: padded([{ text: odd, why }], WORDING.fewestNearMisses, { text: '', why: '' }),
    },
  }),
  subjectForm: {
    fields: [
      { kind: 'group', name: 'name', fields: THEME_LANGUAGES.map((language) => textField(language, 32, true)) },
      { kind: 'icon', name: 'icon' },
      { kind: 'colour', name: 'accent' },
      { kind: 'choice', name: 'collection', choices: [1, 2] },
    ],
    schema: headSchema,
    blank: (id) => ({ id, order: ADDED_ORDER, name: {}, collection: 1, icon: 'light-bulb', accent: '#22d3ee' }),
  },
});
