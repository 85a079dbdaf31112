import { itemSchema } from '#decks/deck-schema.ts';
import type { Item } from '#decks/deck.ts';
import { plainText, sameTextKey } from '#decks/rich-text.ts';
import { textField, type Field } from './bank-fields.ts';
import { asBank, jsonNames, type Bank } from './bank.ts';

/** Twice what the hungriest game needs. */
const FEWEST_IN_PLAY = 20;

export const DATE_FIELDS: readonly Field[] = [
  { kind: 'number', name: 'year' },
  { kind: 'number', name: 'month', optional: true },
  { kind: 'number', name: 'day', optional: true },
];

/** The starter decks, which every game plays. */
export const deckBank: Bank = asBank<{ title: string; titles: Record<string, string> }, Item>({
  id: 'decks',
  subjects: (source) => jsonNames(source, 'decks'),
  pathOf: (subject) => `decks/${subject}.json`,
  listKey: 'items',
  titleOf: ({ title, titles }, language) => titles[language] ?? title,
  idOf: ({ id }) => id,
  describe: ({ prompt, answer }) => ({ title: plainText(prompt), detail: plainText(answer) }),
  fields: [
    { kind: 'rich', name: 'prompt', longest: 120 },
    { kind: 'rich', name: 'answer', longest: 60 },
    { kind: 'list', name: 'accepted', optional: true, fewest: 0, most: 10, of: textField('alternative', 60) },
    { kind: 'rich', name: 'explanation', longest: 240, optional: true },
    { kind: 'group', name: 'date', optional: true, fields: DATE_FIELDS },
  ],
  schema: itemSchema,
  canAdd: true,
  problemsOf: ({ subject, item }, others) =>
    others.some((other) => other.subject === subject && sameTextKey(other.item.prompt) === sameTextKey(item.prompt))
      ? [{ field: 'prompt', code: 'used', value: subject }]
      : [],
  shortfall: ({ length }) =>
    length < FEWEST_IN_PLAY ? { field: '', code: 'too_few_questions', value: FEWEST_IN_PLAY } : undefined,
  advice: () => [],
});
