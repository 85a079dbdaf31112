import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR_MS, localDateAt } from '#core/calendar.ts';
import { compareText, groupBy, range } from '#core/lists.ts';
import { compareRanks } from '#core/rules.ts';
import { followWaitingRuns } from '../runs/waiting.ts';
import { testServer } from '../testing/server.ts';
import { nameOf } from './keys.ts';
import { readBoard } from './read.ts';
import { daily, emptyBoards, keepResult, review, sendReviews, undo } from './testing/results.ts';

const server = await testServer();
const MONDAY = Date.parse('2026-12-21T00:00:00Z');
const THIS_WEEK = 20_808;
const PLAYERS = 4;
const DATES = ['2026-12-20', '2026-12-21'];
const TOPICS = ['deck/words', 'deck/maps', 'tools/1'];

const who = fc.nat(PLAYERS - 1);
const fromSunday = (last) => fc.integer({ min: -2, max: last }).map((step) => MONDAY + step * 7 * HOUR_MS);
const at = fromSunday(4);
const item = fc.constantFrom('a', 'b', 'c');
const result = { who, at, rank: fc.tuple(fc.nat(2), fc.nat(1)), timeFactor: fc.constantFrom(1, 1, 2) };
const anyStep = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ ...result, subject: fc.constantFrom(...TOPICS), right: fc.array(item, { maxLength: 2 }) }),
  },
  { weight: 4, arbitrary: fc.record({ ...result, at: fromSunday(3), date: fc.constantFrom(...DATES) }) },
  { weight: 3, arbitrary: fc.record({ who, at, item, undone: fc.constantFrom('no', 'before', 'after') }) },
  { weight: 1, arbitrary: fc.record({ who, leaves: fc.constant(true) }) },
);

/** Gives the runs and the standing reviews of those who stayed. */
async function play(steps) {
  await emptyBoards(server);
  const players = await Promise.all(range(PLAYERS).map(() => server.guest()));
  const kept = [];
  const lateUndos = [];
  for (const step of steps) {
    const player = players[step.who];
    const { id } = player;
    if (step.leaves) {
      await player.call('DELETE /api/account', { body: {} });
      players[step.who] = await server.guest();
    } else if (step.item) {
      const entry = review(step.item, step.at);
      if (step.undone === 'before') await sendReviews(player, undo(entry));
      await sendReviews(player, entry);
      if (step.undone === 'after') lateUndos.push([player, undo(entry)]);
      if (step.undone === 'no') kept.push({ id, at: step.at, subject: 'deck/words', right: [step.item] });
    } else {
      const run = step.date ? daily(step.date, step) : { ...step, game: 'this-or-that', division: [] };
      await keepResult(server, player, run);
      kept.push({ id, ...run });
    }
  }
  for (const [player, entry] of lateUndos) if (players.includes(player)) await sendReviews(player, entry);
  return { players, kept: kept.filter(({ id }) => players.some((player) => player.id === id)) };
}

const firstOfEach = (sorted, keyOf) => [...groupBy(sorted, keyOf).values()].map(([first]) => first);
const byTime = (a, b) => a.at - b.at;

async function expectBoard(players, boardId, results) {
  const sorted = results.toSorted((a, b) => compareRanks(a.rank, b.rank) || byTime(a, b) || compareText(a.id, b.id));
  const bests = firstOfEach(sorted, ({ id }) => id);
  const { top, players: count } = await readBoard.everyone(server.db, boardId, players[0].id);
  expect(top.map((row) => [row.player.id, row.score, row.at])).toEqual(
    bests.map((row) => [row.id, row.rank[0], row.at]),
  );
  expect(count).toBe(bests.length);
  // With no places shown, a rank can only come from the counts.
  for (const [index, { id }] of bests.entries())
    expect((await readBoard.everyone(server.db, boardId, id, 0)).own.rank).toBe(index + 1);
}

async function expectPlainSort(steps) {
  const { players, kept } = await play(steps);
  await followWaitingRuns(server);
  const inTime = kept.toSorted(byTime);
  const firstTries = firstOfEach(
    inTime.filter(({ date }) => date),
    ({ id, date }) => id + date,
  );
  const games = [
    ['this-or-that', '', ['', 'deck', 'tools', ...TOPICS], kept.filter(({ game }) => game === 'this-or-that')],
    ['whenabouts', 'daily', ['', ...DATES], firstTries],
  ];
  for (const [game, division, scopes, runs] of games)
    for (const scope of scopes)
      for (const [week, factor] of [0, THIS_WEEK].flatMap((period) => [1, 2].map((time) => [period, time]))) {
        const isOn = (run) => run.subject.startsWith(scope) && run.timeFactor === factor && (!week || run.at >= MONDAY);
        await expectBoard(players, { week, board: nameOf([game, 1, division, factor, scope]) }, runs.filter(isOn));
      }

  const answers = inTime.flatMap((done) =>
    done.at < MONDAY ? [] : (done.right ?? []).map((card) => ({ ...done, card })),
  );
  const cards = firstOfEach(answers, (done) => [done.id, localDateAt(done.at, 0), done.subject, done.card].join());
  const totals = [...groupBy(cards, ({ id }) => id)].map(([id, own]) => ({
    id,
    rank: [own.length],
    at: own.at(-1).at,
  }));
  await expectBoard(players, { week: THIS_WEEK, board: 'cards' }, totals);
}

test('any order of uploads, undos and deletions gives the boards and ranks of a plain sort', async () => {
  // One player cannot start a daily puzzle twice in the same millisecond.
  const selector = (step) => (step.date ? `${step.who} ${step.date} ${step.at}` : step);
  const steps = fc.uniqueArray(anyStep, { selector, minLength: 15, maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, expectPlainSort), { seed: 5, numRuns: 12, endOnFailure: true });
}, 120_000);
