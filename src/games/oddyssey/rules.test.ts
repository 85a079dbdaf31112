import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentOnDisk } from '#content/source.ts';
import { range } from '#core/lists.ts';
import { seedFrom } from '#core/random.ts';
import { sampleDeck } from '../testing/decks.ts';
import { describeLaws } from '../testing/laws.ts';
import { oddyssey } from './game.ts';
import { readThemes, themeIn } from './themes.ts';

const { rules } = oddyssey;
const theme = themeIn('en', readThemes(contentOnDisk())[0].value);

const start = (mode = 'standard', content = theme) => rules.start(content, { mode }, seedFrom('rules'));
const actionOf = ({ serial, question: { odd }, ruledOut }, move) => {
  const belonging = range(4).find((option) => option !== odd && !ruledOut.includes(option));
  if (move === 'right' || move === 'wrong') return { type: 'pick', serial, option: move === 'right' ? odd : belonging };
  return move === 'skip' ? { type: 'skip', serial } : { type: 'aid', serial, aid: move };
};
const attempt = (state, move) => rules.act(state, actionOf(state, move));
const play = (state, ...moves) => moves.flat().reduce((before, move) => attempt(before, move).value.state, state);
const times = (count, move) => range(count).map(() => move);
const after = (...moves) => rules.view(play(start(), ...moves));

describe('score and clock', () => {
  test('ten right in a row make 29', () => {
    const { played, score } = play(start(), times(10, 'right'));
    expect(played.map(({ points }) => points)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 4, 5]);
    expect(score).toBe(29);
  });

  test('a wrong pick costs 3 s and a skip 1 s, and both end the streak', () => {
    expect(after(times(3, 'right'), 'wrong')).toMatchObject({ clock: { leftMs: 57_000 }, streak: 0, score: 4 });
    expect(after(times(3, 'right'), 'skip')).toMatchObject({ clock: { leftMs: 59_000 }, streak: 0, score: 4 });
  });

  test.each([
    ['standard', 60_000],
    ['casual', 90_000],
    ['expert', 30_000],
  ])('%s ends at %i ms', (mode, ms) => {
    expect(rules.outcome(rules.advance(start(mode), ms - 1).state)).toBeUndefined();
    expect(rules.outcome(rules.advance(start(mode), ms).state)).toMatchObject({ score: 0, division: [mode] });
  });

  test('a penalty can run the clock out', () => {
    const state = play(rules.advance(start(), 58_000).state, 'wrong');
    expect(rules.view(state).clock.leftMs).toBe(0);
    expect(rules.outcome(state).items).toHaveLength(1);
  });

  test('a second pick for the same question is refused', () => {
    const state = start();
    expect(rules.act(play(state, 'right'), actionOf(state, 'right')).code).toBe('stale_question');
  });
});

describe('the ramp', () => {
  const difficulties = (state) =>
    state.played.map(({ question }) => question.difficulty[0].toUpperCase() + question.difficulty[1]).join(' ');

  test('is easy 1–3, medium 4–7, hard 8–12 and expert from 13, and a skip advances it', () => {
    expect(difficulties(play(start(), 'skip', times(13, 'right')))).toBe('Ea Ea Ea Me Me Me Me Ha Ha Ha Ha Ha Ex Ex');
  });

  test("may be the theme's own", () => {
    const steep = { ...theme, ramp: { medium: 2, hard: 3, expert: 4 } };
    expect(difficulties(play(start('standard', steep), times(4, 'right')))).toBe('Ea Me Ha Ex');
  });
});

describe('power cards', () => {
  test('Swap gives another question of the same difficulty, and leaves number, clock and streak', () => {
    const [before, swapped] = [after(times(2, 'right')), after(times(2, 'right'), 'swap')];
    expect(swapped.question.prompt).not.toBe(before.question.prompt);
    expect(swapped).toMatchObject({ number: 3, streak: 2, clock: before.clock, question: { difficulty: 'easy' } });
  });

  test('Remove Correct never takes the odd one, and what it takes cannot be picked', () => {
    for (const seed of range(50)) {
      const state = play(rules.start(theme, { mode: 'standard' }, seedFrom(String(seed))), 'remove');
      const [option] = state.ruledOut;
      expect(option).not.toBe(state.question.odd);
      expect(rules.act(state, { type: 'pick', serial: state.serial, option }).code).toBe('no_such_option');
    }
  });

  test('Double Score makes the base 2 for one question, and carries over a swap', () => {
    const { played } = play(start(), times(2, 'right'), 'double', 'swap', times(2, 'right'));
    expect(played.map(({ points }) => points)).toEqual([1, 1, 4, 2]);
  });

  test('Time Keep saves the time of one wrong pick, but not the streak, nor a skip', () => {
    expect(after('right', 'keep', 'swap', 'wrong')).toMatchObject({ clock: { leftMs: 60_000 }, streak: 0 });
    expect(after('keep', 'skip', 'wrong').clock.leftMs).toBe(56_000);
  });

  test.each(['swap', 'remove', 'double', 'keep'])('%s works once a run, and never in Expert', (card) => {
    expect(attempt(play(start(), card, 'right'), card).code).toBe('none_left');
    expect(attempt(start('expert'), card).code).toBe('none_left');
  });
});

describe('modes', () => {
  test('Casual has three hints, which leave at least two options, and Standard has none', () => {
    expect(attempt(play(start('casual'), times(2, 'hint')), 'hint').code).toBe('too_few_options');
    expect(attempt(play(start('casual'), times(2, 'hint'), 'right', 'hint'), 'hint').code).toBe('none_left');
    expect(attempt(start(), 'hint').code).toBe('none_left');
  });

  test('Endless has no clock, and ends at the third wrong pick that Time Keep did not save', () => {
    const lastLife = play(rules.advance(start('endless'), 3_600_000).state, 'wrong', 'keep', 'wrong', 'wrong');
    expect(rules.view(lastLife)).toMatchObject({ livesLeft: 1, clock: undefined });
    expect(rules.outcome(play(lastLife, 'wrong'))).toBeDefined();
  });

  test('Endless has three skips', () => {
    expect(attempt(play(start('endless'), times(3, 'skip')), 'skip').code).toBe('none_left');
  });

  test('Endless goes on when the theme is empty, and ends after 500 questions', () => {
    const state = play(start('endless'), times(499, 'right'));
    expect(rules.outcome(state)).toBeUndefined();
    expect(rules.outcome(play(state, 'right')).summary).toEqual({ right: 500, longestStreak: 500, bestCombo: 5 });
  });
});

const serial = fc.integer({ min: 1, max: 6 });
const anyAction = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant('pick'), serial, option: fc.nat(4) }) },
  fc.record({ type: fc.constant('skip'), serial }),
  fc.record({ type: fc.constant('aid'), serial, aid: fc.constantFrom('swap', 'remove', 'double', 'keep', 'hint') }),
);
const withOtherKeys = (state) => ({
  ...state,
  question: { ...state.question, id: 'other', odd: (state.question.odd + 1) % 4, why: 'other' },
});
describeLaws(oddyssey, 'on a theme', { content: theme, options: { mode: 'casual' }, anyAction, withOtherKeys });
describeLaws(oddyssey, 'on a deck', {
  content: oddyssey.fromDeck(sampleDeck()).content,
  options: { mode: 'standard' },
  anyAction,
  withOtherKeys,
});

describe('an extra card', () => {
  const startWith = (options) => rules.start(theme, { extraCard: 'double', ...options }, seedFrom('rules'));

  test('is a second use in Casual, on another question, and makes the run unranked', () => {
    const doubled = play(startWith({ mode: 'casual' }), 'double');
    expect(attempt(doubled, 'double').code).toBe('already_in_force');
    const state = play(doubled, 'right', 'double', 'right');
    expect(attempt(state, 'double').code).toBe('none_left');
    expect(rules.outcome(rules.stop(state))).toMatchObject({ score: 4, division: ['casual', 'unranked'] });
  });

  test.each([{ mode: 'standard' }, { mode: 'expert' }, { mode: 'endless' }, { mode: 'casual', shared: true }])(
    'changes nothing in %o',
    (options) => expect(startWith(options)).toEqual(startWith({ ...options, extraCard: undefined })),
  );
});
