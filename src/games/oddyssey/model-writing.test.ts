import { expect, test } from 'vitest';
import { contentOnDisk } from '#content/source.ts';
import { range } from '#core/lists.ts';
import { playBot } from '../play-bot.ts';
import { oddyssey } from './game.ts';
import { withModelQuestions } from './model-sets.ts';
import { modelWriting } from './model-writing.ts';

const [{ content }] = oddyssey.builtIn(contentOnDisk());
const optionsOf = (texts, odd = [3]) => texts.map((text, at) => ({ text, isOdd: odd.includes(at) }));
const earlier = {
  id: 'earlier',
  difficulty: 'easy',
  prompt: 'Colours',
  options: optionsOf(['Red', 'Blue', 'Green', 'Loud']),
};
const task = { content, difficulty: 'hard', written: [earlier] };
const TEXTS = ['Oak', 'Ash', 'Elm', 'Fern'];
const good = { prompt: 'Trees', options: optionsOf(TEXTS) };

test('a good reply is tidied, and needs no explanation', () => {
  const reply = { ...good, prompt: ' Trees\n', why: 7, id: 'mine', difficulty: 'easy' };
  expect(modelWriting.check(task, reply).value).toEqual({ ...good, difficulty: 'hard' });
});

test.for([
  ['no prompt', { prompt: ' ' }, 'invalid'],
  ['a long prompt', { prompt: 'a'.repeat(91) }, 'invalid'],
  ['a control character', { prompt: 'Tr\0ees' }, 'invalid'],
  ['three options', { options: optionsOf(TEXTS.slice(1), [0]) }, 'invalid'],
  ['five options', { options: optionsOf([...TEXTS, 'Yew']) }, 'invalid'],
  ['bare options', { options: TEXTS }, 'invalid'],
  ['an option twice', { options: optionsOf(TEXTS.with(1, 'OAK')) }, 'options_not_distinct'],
  ['no odd one', { options: optionsOf(TEXTS, []) }, 'not_one_odd'],
  ['two odd ones', { options: optionsOf(TEXTS, [0, 1]) }, 'not_one_odd'],
  ['an earlier prompt', { prompt: 'colours' }, 'prompt_repeated'],
  ['a built-in prompt', { prompt: content.sets[0].prompt }, 'prompt_repeated'],
  ['an earlier option', { options: optionsOf(TEXTS.with(0, 'green')) }, 'option_repeated'],
])('a reply with %s is refused', ([, change, code]) => {
  expect(modelWriting.check(task, { ...good, ...change }).code).toBe(code);
});

test('an option of the oldest question is refused too, though the request has no room to name it', () => {
  const later = range(299).map((at) => ({
    prompt: `Prompt ${at}`,
    options: optionsOf(TEXTS.map((text) => text + at)),
  }));
  const full = { ...task, written: [...later, earlier] };
  expect(modelWriting.check(full, good).ok).toBe(true);
  expect(modelWriting.check(full, { ...good, options: optionsOf(TEXTS.with(0, 'green')) }).code).toBe(
    'option_repeated',
  );
  expect(['"Oak39"', '"Oak40"'].map((text) => modelWriting.prompt(full).includes(text))).toEqual([true, false]);
});

test('at each difficulty the model’s questions come first, in their order, and then the bank', () => {
  const written = ['medium', 'easy', 'easy'].map((difficulty, at) => ({
    id: `model-${at}`,
    difficulty,
    prompt: `Prompt ${at}`,
    options: optionsOf(TEXTS.map((text) => text + at)),
  }));
  const mixed = withModelQuestions(content, written);
  expect(withModelQuestions(mixed, [])).toEqual(content);
  const oddPlaces = range(30).map((seed) => {
    const deal = { content: mixed, options: { mode: 'standard' }, seed: `${seed}` };
    const asked = playBot(oddyssey, deal, { accuracy: 1, paceMs: 10_000 }).run.state.played.map(
      ({ question }) => question,
    );
    expect(asked.slice(0, 5).map(({ id, byModel }) => (byModel ? id : 'bank'))).toEqual([
      'model-1',
      'model-2',
      'bank',
      'model-0',
      'bank',
    ]);
    expect(asked[0].options[asked[0].odd].text).toBe('Fern1');
    return asked[0].odd;
  });
  expect(new Set(oddPlaces).size).toBe(4);
});
