import { expect, test } from 'vitest';
import { pairsOf, read, skipsOf, warningsOf } from '../testing/read.ts';

const REST = [
  ['to eat', 'comer'],
  ['to run', 'correr'],
];
const below = async (first) => read([first, ...REST].join('\n'));

test.each([
  ['to answer', 'responder a la pregunta'],
  ['what time', 'qué día'],
  ['the country', 'la capitale'],
  ['Atomic symbol', 'Letters for an element'],
  ['Capital city', 'Seat of a state'],
])('the first card "%s" is not taken for a header', async (...card) => {
  expect(pairsOf(await below(card))).toEqual([card, ...REST]);
});

test.each(['Front of the card,Back of the card', 'Word to learn,Translation', 'English word,Spanish translation'])(
  '"%s" is a header',
  async (header) => {
    expect(pairsOf(await below(header))).toEqual(REST);
  },
);

test('a question above numbers is a card', async () => {
  expect((await read('How many legs has a snake?,none\nA cat?,4\nAn ant?,6')).items).toHaveLength(3);
});

test('a title may have a comma in it', async () => {
  const reading = await below('Verbs, unit 3\nTerm,Definition');
  expect(pairsOf(reading)).toEqual(REST);
  expect(skipsOf(reading)).toEqual(['row 1: above_header']);
});

test('phrases saved from Google Translate are the cards, and not their languages', async () => {
  expect(pairsOf(await read(REST.map((card) => `English,Spanish,${card}`).join('\n')))).toEqual(REST);
});

test.each([
  'Animal,Sound\ncat,meow\ndog,woof',
  'ANIMAL,SOUND\nCat,Meow\nDog,Woof',
  'animal,sound\nCat,Meow\nDog,Woof',
  'Animal,Sound\n猫,ニャー\n犬,ワン',
  'Riddle,Name\nWho says meow?,Cat\nWho says woof?,Dog',
  'Planet,Moons\nEarth,1\nMars,2',
])('the unknown words that start %j are the header, with a warning', async (text) => {
  const reading = await read(text);
  expect([reading.items.length, warningsOf(reading)]).toEqual([2, ['row 1: read_as_header']]);
  expect((await read(text, { hasHeader: false })).items).toHaveLength(3);
  expect(warningsOf(await read(text, { hasHeader: true }))).toEqual([]);
});

test('one column in another case shows a header, given enough rows', async () => {
  const reading = await read('Animal,Sound\nCat,meow\nDog,woof\nCow,moo');
  expect([pairsOf(reading)[0], warningsOf(reading)]).toEqual([['Cat', 'meow'], ['row 1: read_as_header']]);
});

test.each([
  ['Snake,none\nCat,4\nAnt,6', 1],
  ['triangle,three\nsquare,4\npentagon,5', 1],
  ['Largest planet of all,Jupiter\nMoons of Mars,2\nMoons of Earth,1', 1],
  ['Country,Dish\nPeru,Ceviche\nItaly,Pizza', 1],
  ['Montag,Monday\nTag,day\nNacht,night', 1],
  ['Tag,day\nNacht,night\nWoche,week', 1],
  ['Tag,Jour\nNacht,Nuit\nWoche,Semaine', 1],
  ['hot,cold\nfront,back\nup,down', 2],
])('%j keeps all its cards, with a warning at row %i', async (text, row) => {
  const reading = await read(text);
  expect([reading.items.length, warningsOf(reading)]).toEqual([3, [`row ${row}: read_as_card`]]);
});

test.each([
  'cat,gato\ndog,perro\ncow,vaca',
  'Peru,Lima\nChile,Santiago\nItaly,Rome',
  'Monday,lunes\ncat,gato\ndog,perro',
  'DNA,Genes\nCell,Life\nAtom,Matter',
  '猫,cat\n犬,dog\n牛,cow',
  'Country,Population\nPeru,34\nChile,20\nItaly,59',
])('%j gives three cards and no warning', async (text) => {
  const reading = await read(text);
  expect([reading.items.length, warningsOf(reading)]).toEqual([3, []]);
});

test.each(['Verbs,Unit 3\nTerm,Definition', 'Verbs,Unit 3\nfront,back', 'Class 7b,Ms Lee\nEnglish,Spanish'])(
  'the two-cell title of %j is no card',
  async (top) => {
    const reading = await below(top);
    expect(pairsOf(reading)).toEqual(REST);
    expect([skipsOf(reading), warningsOf(reading)]).toEqual([['row 1: above_header'], ['row 2: read_as_header']]);
  },
);

test.each([
  ['Animal,Sound\nCat,Meow\nDog,Woof', ['Animal', 'Sound']],
  ['Unit 3\n\nTerm,,Definition\nCat,,Meow\nDog,,Woof', ['Term', 'Definition']],
])('%j names the same top row, whichever way it is read', async (text, topRow) => {
  for (const hasHeader of [undefined, true, false])
    expect((await read(text, { hasHeader })).table.topRow).toEqual(topRow);
  expect(pairsOf(await read(text, { hasHeader: true }))[0]).toEqual(['Cat', 'Meow']);
});
