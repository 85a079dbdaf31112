import { sameTextKey } from '#decks/rich-text.ts';
import { readFolder } from '../authoring.ts';
import { textField } from '../bank-fields.ts';
import { asBank, jsonNames, type Bank } from '../bank.ts';
import { giveAways } from './authoring/give-aways.ts';
import { pictureOf } from './authoring/pictures.ts';
import { cardSchema, levelSchema, LONGEST, ROOT, type AuthoredCard, type AuthoredLevel } from './authoring/read.ts';
import { fillsEveryDeal } from './fit.ts';
import { KEEPS_IN_RUN } from './numbers.ts';

const folderOf = (subject: string): string => `${ROOT}/levels/${subject.split('/')[0]}`;
const wordingOf = ({ name, description }: AuthoredCard): string => sameTextKey(name + description);

export const bank: Bank = asBank<AuthoredLevel['value'], AuthoredCard>({
  id: ROOT,
  subjects: (source) =>
    jsonNames(source, `${ROOT}/topics`).flatMap((topic) =>
      jsonNames(source, folderOf(topic)).map((level) => `${topic}/${Number(level)}`),
    ),
  pathOf: (subject) => `${folderOf(subject)}/${subject.split('/')[1]?.padStart(2, '0')}.json`,
  listKey: 'cards',
  titleOf: ({ job }) => job.title,
  idOf: ({ id }) => id,
  describe: ({ name, description, keep, explanation }) => ({
    title: name,
    detail: `${description} → ${keep ? 'Keep' : 'Dump'}. ${explanation}`,
  }),
  pictureOf,
  fields: [
    textField('name', LONGEST.name),
    textField('description', LONGEST.description),
    { kind: 'choice', name: 'keep', choices: [true, false] },
    textField('explanation', LONGEST.explanation),
    textField('rule', LONGEST.rule, true),
  ],
  schema: cardSchema,
  problemsOf({ subject, item }, others) {
    const clash = others.find(
      (other) =>
        wordingOf(other.item) === wordingOf(item) &&
        (other.subject === subject || sameTextKey(other.item.explanation) === sameTextKey(item.explanation)),
    );
    return clash ? [{ field: 'description', code: 'used', value: clash.subject }] : [];
  },
  shortfall: (cards) =>
    fillsEveryDeal(cards) ? undefined : { field: '', code: 'too_few_of_a_side', value: KEEPS_IN_RUN.most },
  advice: (source, subject) =>
    giveAways(readFolder(source, folderOf(subject), levelSchema).map(({ value }) => value.cards)),
});
