import { describe, expect, test } from 'vitest';
import { contentOnDisk } from '#content/source.ts';
import { editedSource, placedInPlay, readBank, readSubject } from './bank-edits.ts';
import { formValues, readFields } from './bank-fields.ts';
import { collectionOf, COLLECTIONS } from './built-in.ts';

const disk = contentOnDisk();

describe.each(COLLECTIONS.map(({ bank }) => [bank.id, bank]))('the bank %s', (_, bank) => {
  test('has ids that tell its questions apart, and a form that takes each as it is', () => {
    const subjects = readBank(bank, disk, []);
    for (const { items } of subjects) expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
    const problems = [];
    for (const { subject, id, item } of placedInPlay(subjects)) {
      expect(id).toMatch(/^[\w-]{1,64}$/);
      expect({ ...item, ...readFields(bank.fields, formValues(bank.fields, item), problems) }).toEqual(item);
      problems.push(...bank.problemsOf({ subject, item }, []));
    }
    expect(problems).toEqual([]);
  });
});

describe('after an upgrade of the built-in content', () => {
  const { bank } = collectionOf('this-or-that');
  const subject = 'electrical/1';
  const path = bank.pathOf(subject);
  const [first, second, third] = JSON.parse(disk.read(path)).cards.filter(({ keep }) => keep);
  const { picture: _, id: _id, ...fields } = first;
  const corrected = {
    subject,
    item: first.id,
    value: { ...fields, name: 'Mended' },
    retired: false,
    base: 'old',
    version: 1,
  };
  const retired = { subject, item: second.id, retired: true, version: 2 };

  function upgraded(change) {
    const level = JSON.parse(disk.read(path));
    const text = JSON.stringify({ ...level, cards: change(level.cards) });
    return { ...disk, read: (wanted) => (wanted === path ? text : disk.read(wanted)) };
  }
  const cardsOf = (source, edits) => JSON.parse(editedSource(bank, source, edits).read(path)).cards;

  test('edits follow their questions, and all else is the new version', () => {
    const source = upgraded((cards) =>
      cards.toReversed().map((card) => ({ ...card, name: 'New', picture: third.picture })),
    );
    const cards = cardsOf(source, [corrected, retired]);
    expect(cards.filter(({ name }) => name !== 'New')).toEqual([{ ...first, name: 'Mended', picture: third.picture }]);
    expect(cards.map(({ id }) => id)).not.toContain(second.id);
    expect(cards).toHaveLength(13);
  });

  test('the edit of a question that is dropped goes with it', () => {
    const source = upgraded((cards) => cards.filter(({ id }) => id !== first.id));
    expect(cardsOf(source, [corrected]).map(({ name }) => name)).not.toContain('Mended');
  });

  test('an edit that would leave too little to play is set aside, and the others stay', () => {
    const source = upgraded((cards) => cards.filter(({ id }) => id !== third.id));
    const { items } = readSubject(bank, source, subject, [corrected, retired]);
    expect(items.filter(({ edit }) => edit)).toMatchObject([
      { value: { name: 'Mended' } },
      { retired: false, setAside: true },
    ]);
  });

  test('an edit that no longer fits the schema is set aside', () => {
    const outgrown = { ...corrected, value: { ...fields, name: 'x'.repeat(99) } };
    expect(cardsOf(disk, [outgrown])).toContainEqual(first);
  });
});
