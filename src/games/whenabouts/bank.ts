import { sameTextKey } from '#decks/rich-text.ts';
import { readFolder } from '../authoring.ts';
import { textField } from '../bank-fields.ts';
import { asBank, jsonNames, type Bank } from '../bank.ts';
import { DATE_FIELDS } from '../deck-bank.ts';
import { eventBreaches, mixProblems } from './check.ts';
import { TIERS } from './numbers.ts';
import { FOLDER } from './publish.ts';
import {
  authoredEventSchema,
  authoredPuzzleSchema,
  LONGEST,
  type AuthoredEvent,
  type AuthoredPuzzle,
} from './schemas.ts';

export const bank: Bank = asBank<AuthoredPuzzle, AuthoredEvent>({
  id: FOLDER,
  subjects: (source) => jsonNames(source, FOLDER),
  pathOf: (subject) => `${FOLDER}/${subject}.json`,
  listKey: 'events',
  titleOf: ({ tag }) => tag,
  idOf: ({ wikipedia }) =>
    wikipedia.replace(/\W/g, (sign) => (sign === ' ' ? '-' : `_${sign.charCodeAt(0)}`)).slice(0, 64),
  dealtByPlace: true,
  describe: ({ title, year, blurb }) => ({ title, detail: `${year} · ${blurb}` }),
  fields: [
    textField('title', LONGEST.title),
    textField('blurb', LONGEST.blurb),
    textField('revealBlurb', LONGEST.revealBlurb),
    ...DATE_FIELDS,
    { kind: 'choice', name: 'popularity_tier', choices: TIERS },
    textField('wikipedia', LONGEST.wikipedia),
  ],
  schema: authoredEventSchema,
  problemsOf: ({ subject, item }, others) => [
    ...eventBreaches(item, Number.parseInt(subject, 10)),
    ...(['title', 'wikipedia'] as const).flatMap((field) => {
      const key = sameTextKey(item[field]);
      const clash = others.find((other) => sameTextKey(other.item[field]) === key);
      return clash ? { field, code: 'used', value: clash.subject } : [];
    }),
  ],
  shortfall: () => undefined,
  advice: (source, subject) =>
    readFolder({ ...source, list: () => [`${subject}.json`] }, FOLDER, authoredPuzzleSchema).flatMap(({ value }) => [
      ...mixProblems(value.events),
    ]),

  /** As famous an event, from the puzzle half a round of the schedule away. */
  standIn({ subject, item }, neighbours, others) {
    const here = others.filter((other) => other.subject < subject).length;
    const start = (here + Math.floor(others.length / 2)) % others.length;
    const found = [...others.slice(start), ...others.slice(0, start)].find(
      ({ item: { popularity_tier: tier, year, icon } }) =>
        tier === item.popularity_tier &&
        year < Number.parseInt(subject, 10) &&
        neighbours.every((neighbour) => neighbour.icon !== icon),
    );
    return found && { ...found.item, from: `${found.subject}/${found.place}` };
  },
});
