import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '#core/calendar.ts';
import { range, repeated, sum } from '#core/lists.ts';
import { FEATS } from '#games/registry-feats.ts';
import { GAMES } from '#games/registry.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { COSMETIC_KINDS, COSMETICS, owns } from './cosmetics.ts';
import { createJournal } from './journal.ts';
import { levelAt, xpToReach } from './levels.ts';
import { anyHistory, NOON, recompute, reviewOf, runOn } from './testing/records.ts';

const xpOf = (records) => recompute(records).xp;
const earnedBy = (records) => Object.keys(recompute(records).earned).toSorted();
const sitting = (cards, from, paceMs, fields) =>
  range(cards).map((item) => reviewOf(item, from + item * paceMs, fields));

test('levels start at 0, 100, 300 and 600 XP', () => {
  expect([0, 99, 100, 299, 300, 600, 4499, 4500].map(levelAt)).toEqual([1, 1, 2, 2, 3, 4, 9, 10]);
  for (const level of range(500).map((index) => index + 2))
    expect([xpToReach(level) - 1, xpToReach(level)].map(levelAt)).toEqual([level - 1, level]);
});

describe('XP', () => {
  test('a perfect Whenabouts puzzle pays 50 for its cards, 40 for its score and 5 for the day', () => {
    expect(xpOf([runOn('whenabouts')])).toBe(95);
  });

  test('a recalled card pays 8, a forgotten one nothing, and a streak grows for seven days', () => {
    expect(xpOf(sitting(10, NOON, 5000))).toBe(85);
    const days = range(9).map((day) => reviewOf(0, NOON + day * DAY_MS, { rating: 1 }));
    expect(range(9).map((day) => xpOf(days.slice(0, day + 1)))).toEqual([5, 15, 30, 50, 75, 105, 140, 175, 210]);
    expect(xpOf([days[0], days[1], days[3]])).toBe(20);
  });

  test('a challenge won pays 50', () => {
    expect(xpOf([{ key: 'won/a', value: 1, atMs: NOON }])).toBe(50);
  });

  test('an unfinished run, a run without an answer and imported history pay nothing', () => {
    const history = { kind: 'history', id: 'h', deckId: 'sample', atMs: NOON, rows: [['item-0', NOON, 3, 0]] };
    const records = [runOn('oddyssey', { outcome: undefined }), runOn('oddyssey', { paceMs: 61_000 }), history];
    expect(recompute(records)).toMatchObject({ xp: 0, level: 1 });
    expect(earnedBy(records)).toEqual([]);
  });
});

test('earning one by one, in any order of sync, equals recomputing from the records, and takes nothing back', () => {
  const agrees = fc.property(anyHistory, ({ records, synced }) => {
    const journal = createJournal();
    let before = journal.progress([]);
    for (const record of synced.filter(({ kind }) => kind !== 'undo')) {
      journal.add(record);
      const after = journal.progress([]);
      expect(after.xp).toBeGreaterThanOrEqual(before.xp);
      expect(Object.keys(after.earned)).toEqual(expect.arrayContaining(Object.keys(before.earned)));
      before = after;
    }
    expect(before).toEqual(recompute(records));
    expect(recompute(synced)).toEqual(before);
    const [first, ...rest] = records;
    expect(journal.progress([], ({ id }) => id !== first.id)).toEqual(recompute(rest));
  });
  fc.assert(agrees, { seed: 7301, numRuns: 40 });
});

describe('grinding', () => {
  const four = sampleDeck(4);
  const copies = range(5).map((copy) => ({ ...four, id: `copy-${copy}`, title: `Copy ${copy}` }));

  test('a four-card deck in a game pays for four cards a day, however often it is played or copied', () => {
    const first = runOn('tower-defense', { deck: four });
    const again = [four, ...copies].map((deck, index) =>
      runOn('tower-defense', { deck, startedAt: NOON + index * HOUR_MS }),
    );
    expect(first.outcome.items.length).toBeGreaterThan(25);
    expect([xpOf([first]), xpOf([first, ...again])]).toEqual([45, 45]);
    expect(earnedBy([first, ...again])).toEqual(['first-steps']);
  });

  test('a four-card deck in Study pays for four cards a day, in either direction and in any copy', () => {
    const again = range(60).flatMap((round) =>
      sitting(4, NOON + (round + 1) * 60_000, 5000, {
        deckId: copies[round % 5].id,
        direction: round % 2 ? 'reverse' : 'forward',
      }),
    );
    const first = sitting(4, NOON, 5000);
    expect([xpOf(first), xpOf([...first, ...again])]).toEqual([37, 37]);
    expect(earnedBy([...first, ...again])).toEqual([]);
  });

  test('a run that is there twice counts once', () => {
    const run = runOn('oddyssey', { accuracy: 0.8 });
    expect(recompute([run, run, { ...run, id: 'another' }])).toEqual(recompute([run]));
  });
});

describe('knowing earns more than blind tapping', () => {
  const deck = sampleDeck(200);
  const MINUTES = 5;
  /** From Results to the first card of the next run. */
  const BETWEEN_RUNS_MS = 4000;

  function xpInMinutes(game, accuracy, paceMs) {
    const runs = [];
    while (sum(runs.map(({ clockMs }) => clockMs + BETWEEN_RUNS_MS)) < MINUTES * 60_000)
      runs.push(runOn(game, { deck, accuracy, paceMs }));
    return { perRun: sum(runs.map((run) => xpOf([run]))) / runs.length, inAll: xpOf(runs) };
  }

  test.each(GAMES.map((game) => [game.rules.id, game.bot.blindAccuracy]))(
    'in %s, by the run and by the minute, though the tapper is four times as fast',
    (game, blindAccuracy) => {
      const [knowing, blind] = [xpInMinutes(game, 0.9, 3000), xpInMinutes(game, blindAccuracy, 750)];
      expect(knowing.perRun).toBeGreaterThan(3 * blind.perRun);
      expect(knowing.inAll).toBeGreaterThan(1.5 * blind.inAll);
      expect(FEATS.find((feats) => feats.game === game).chance).toBe(blindAccuracy);
    },
  );

  test('in Study, where 40 cards tapped through in 12 seconds pay as 6', () => {
    expect([xpOf(sitting(40, NOON, 4000)), xpOf(sitting(40, NOON, 300))]).toEqual([325, 53]);
  });
});

describe('achievements', () => {
  test('there are 39, some for every game, and six cosmetics or more of each kind to earn', () => {
    expect(ACHIEVEMENTS).toHaveLength(39);
    expect(repeated(ACHIEVEMENTS.map(({ id }) => id))).toEqual([]);
    for (const { rules } of GAMES) expect(ACHIEVEMENTS.map(({ group }) => group)).toContain(rules.id);
    const toEarn = COSMETICS.filter((cosmetic) => !owns(recompute([]), cosmetic));
    expect(COSMETIC_KINDS.map((kind) => toEarn.filter((one) => one.kind === kind).length)).toEqual([7, 6, 6, 6]);
  });

  test('a perfect round is whole and has no miss, and a streak is of ten', () => {
    const perfect = runOn('this-or-that');
    const withOutcome = (change) => [{ ...perfect, outcome: { ...perfect.outcome, ...change } }];
    const lastWrong = perfect.outcome.items.with(9, { id: 'item-x', verdict: 'wrong' });
    expect(earnedBy([perfect])).toEqual(expect.arrayContaining(['first-perfect-round', 'streak-master']));
    expect(earnedBy(withOutcome({ endedEarly: true }))).not.toContain('first-perfect-round');
    expect(recompute(withOutcome({ items: lastWrong })).reached).toMatchObject({
      'first-perfect-round': 0,
      'streak-master': 9,
    });
  });

  test.each([
    ['16:59', 420, false],
    ['17:00', 420, true],
    ['20:59', 420, true],
    ['21:00', 420, false],
    ['01:00', -300, false],
    ['05:30', -300, true],
  ])('Night Owl at %s UTC, %i minutes ahead: %s', (time, minutesAheadOfUtc, isEarned) => {
    const atMs = Date.parse(`2026-12-01T${time}:00Z`);
    for (const record of [
      runOn('whenabouts', { startedAt: atMs, minutesAheadOfUtc }),
      reviewOf(0, atMs, { minutesAheadOfUtc }),
    ])
      expect(earnedBy([record]).includes('night-owl')).toBe(isEarned);
  });

  test('Polyglot takes three different languages', () => {
    const runs = ['en', 'vi', 'vi', undefined, 'ja'].map((language) => runOn('whenabouts', { language }));
    expect(recompute(runs.slice(0, 4)).reached.polyglot).toBe(2);
    expect(earnedBy(runs)).toContain('polyglot');
  });

  test('every one can be earned, and with them every cosmetic', () => {
    const deck = sampleDeck(2000);
    const onSubject = (run, id) => ({ ...run, subject: { id, title: id } });
    const endless = runOn('oddyssey', { deck, options: { mode: 'endless' } });
    const facts = ['podium/a', 'champion/a', ...range(10).map((index) => `won/${index}`)];
    const progress = recompute([
      ...range(10).map((index) => onSubject(runOn('this-or-that', { paceMs: 1000 }), `trade/${index}`)),
      ...range(7).map((index) =>
        onSubject(runOn('whenabouts', { options: { mode: 'daily' } }), `2026-12-0${index + 1}`),
      ),
      ...range(7).map((index) => onSubject(endless, `theme-${index}`)),
      ...['en', 'vi', 'ja'].map((language) => runOn('oddyssey', { language, paceMs: 2000 })),
      runOn('oddyssey', { options: { mode: 'expert' }, paceMs: 2000 }),
      ...[1, 2, 3].map((level) => runOn('tower-defense', { options: { level, relaxed: false }, paceMs: 2000 })),
      ...range(30).flatMap((day) => sitting(70, NOON + day * DAY_MS, 5000)),
      ...[14, 18].map((hours) => reviewOf(0, NOON + hours * HOUR_MS)),
      ...facts.map((key) => ({ key, value: 1, atMs: NOON })),
      { key: 'friends/10', value: 10, atMs: NOON },
    ]);
    expect(ACHIEVEMENTS.filter(({ id }) => !progress.earned[id])).toEqual([]);
    expect(COSMETICS.filter((cosmetic) => !owns(progress, cosmetic))).toEqual([]);
  });
});
