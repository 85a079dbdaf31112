import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { lastMisses } from './missed.ts';
import { forecastOf, PILES, queueOf } from './queue.ts';
import { itemsOfSitting, nextTurn, queueOfSitting } from './sitting.ts';
import { isLogEntry } from './soundness.ts';
import { anyLog, NOON, review, scheduleOf, TODAY, undoOf } from './testing/logs.ts';

const ITEMS = [...'abcdefgh'].map((id) => ({ id, prompt: id, answer: id }));

function situationOf(log, { misses = new Map(), today = TODAY, ...options } = {}) {
  const schedule = scheduleOf(log);
  return {
    items: ITEMS,
    schedule,
    misses,
    today,
    options: { direction: 'forward', newPerDay: 2, reviewsPerDay: 2, ...options },
  };
}

function pilesOf(...given) {
  const queue = queueOf(situationOf(...given));
  return PILES.map((pile) => queue[pile].map(({ id }) => id).join(''));
}

/** Due 2, 12 and 22 days ago. */
const BACKLOG = [...'abc'].map((id, index) => review(id, NOON - (index + 1) * 10 * DAY_MS, 4));

test('the caps offer the longest overdue and the first new cards, and count what waits', () => {
  expect(pilesOf(BACKLOG)).toEqual(['', '', 'cb', 'de']);
  expect(queueOf(situationOf(BACKLOG))).toMatchObject({ heldBack: 1, newLater: 3 });
});

test('answers use up the caps until the day turns, and an undo gives the place back', () => {
  const today = [review('c', NOON, 4), review('d', NOON, 4)];
  expect(pilesOf([...BACKLOG, ...today])).toEqual(['', '', 'b', 'e']);
  expect(pilesOf([...BACKLOG, ...today], { today: TODAY + 1 })).toEqual(['', '', 'ba', 'ef']);
  expect(pilesOf([...BACKLOG, ...today, ...today.map(undoOf)])).toEqual(['', '', 'cb', 'de']);
});

test('a card left half learnt is offered past any cap today, and is a review tomorrow', () => {
  const closed = { newPerDay: 0, reviewsPerDay: 0 };
  expect(pilesOf([review('a', NOON, 1)], closed)).toEqual(['', 'a', '', '']);
  expect(pilesOf([review('a', NOON, 1)], { newPerDay: 0, today: TODAY + 1 })).toEqual(['', '', 'a', '']);
});

test('reverse has its own cards, and a deleted item is not offered', () => {
  expect(pilesOf(BACKLOG, { direction: 'reverse' })).toEqual(['', '', '', 'ab']);
  expect(pilesOf([review('gone', NOON, 1)])).toEqual(['', '', '', 'ab']);
});

test('misses are the wrong answers of finished runs on this deck', () => {
  const run = (id, startedAt, verdicts) => ({
    subject: { id },
    startedAt,
    outcome: verdicts && { items: Object.entries(verdicts).map(([item, verdict]) => ({ id: item, verdict })) },
  });
  const runs = [
    run('deck/ours', 3, { a: 'wrong', b: 'right', c: 'skipped' }),
    run('deck/ours', 1, { a: 'wrong', b: 'wrong' }),
    run('deck/ours', 4),
    run('deck/theirs', 5, { d: 'wrong' }),
    run('ours', 6, { e: 'wrong' }),
  ];
  expect(Object.fromEntries(lastMisses(runs, 'ours'))).toEqual({ a: 3, b: 1 });
});

test('a miss is offered past the caps, moves no due date, and leaves once studied in either direction', () => {
  const log = [review('a', NOON - DAY_MS, 4)];
  const given = {
    misses: new Map([
      ['a', NOON - 2],
      ['h', NOON - 1],
    ]),
    newPerDay: 0,
    reviewsPerDay: 0,
  };
  expect(pilesOf(log, given)).toEqual(['ha', '', '', '']);
  expect(forecastOf(situationOf(log, given), 9)).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 0]);
  expect(pilesOf([...log, review('a', NOON, 4), review('h', NOON, 4, { direction: 'reverse' })], given)).toEqual([
    '',
    '',
    '',
    '',
  ]);
});

test("today's forecast holds all that is overdue", () => {
  expect(forecastOf(situationOf(BACKLOG), 2)).toEqual([3, 0]);
});

/** Studies until nothing is left, a minute a card. */
function studyAll(log, given, ratingAt) {
  const [entries, turns] = [[...log], []];
  const items = itemsOfSitting(situationOf(log, given), 'cards');
  for (let atMs = NOON + 1; turns.length < 200; atMs += 60_000) {
    const situation = situationOf(entries, given);
    const turn = nextTurn(
      queueOfSitting(situation, items),
      situation.schedule.cards.forward,
      atMs,
      turns.at(-1)?.item.id,
    );
    if (!turn) break;
    entries.push(review(turn.item.id, atMs, ratingAt(turns.length)));
    turns.push(turn);
  }
  expect(pilesOf(entries, given), 'what a new sitting would offer').toEqual(['', '', '', '']);
  return turns;
}

test('a sitting goes missed, reviews, new, with a failed card back after its minute', () => {
  const turns = studyAll(BACKLOG, { misses: new Map([['h', NOON]]) }, (index) => (index === 0 ? 1 : 3));
  expect(turns.map(({ pile, item }) => `${pile} ${item.id}`)).toEqual([
    'missed h',
    'learning h',
    'review c',
    'review b',
    'new d',
    'learning h',
    'learning d',
  ]);
});

test('misses that the log names are offered first too, until they are studied', () => {
  const entry = { kind: 'misses', id: 'class', deckId: 'deck', atMs: NOON, itemIds: ['g', 'h'] };
  expect([isLogEntry(entry), isLogEntry({ ...entry, itemIds: [7] })]).toEqual([true, false]);
  expect(pilesOf([entry], { misses: new Map([['f', NOON + 1]]) })).toEqual(['fgh', '', '', '']);
  expect(pilesOf([entry, review('g', NOON + 1, 4)])).toEqual(['h', '', '', '']);
});

test('a sitting may cover the missed alone, or new cards past the cap', () => {
  const situation = situationOf([review('a', NOON, 4)], { misses: new Map([['h', NOON]]), newPerDay: 1 });
  const idsOf = (scope) =>
    itemsOfSitting(situation, scope)
      .map(({ id }) => id)
      .join('');
  expect(['cards', 'missed', 'more'].map(idsOf)).toEqual(['h', 'h', 'hbcdefg']);
});

test('any sitting ends, having offered just what was promised and never more than the caps', () => {
  const ratings = fc.array(fc.constantFrom(1, 2, 3, 4), { maxLength: 30 });
  const keepsCaps = fc.property(anyLog, fc.nat(4), fc.nat(4), ratings, (log, newPerDay, reviewsPerDay, given) => {
    const promised = queueOf(situationOf(log, { newPerDay, reviewsPerDay }));
    const turns = studyAll(log, { newPerDay, reviewsPerDay }, (index) => given[index] ?? 3);
    const offered = (name) => turns.filter(({ pile }) => pile === name).map(({ item }) => item);
    expect([offered('new'), offered('review')]).toEqual([promised.new, promised.review]);
    expect(offered('new').length).toBeLessThanOrEqual(newPerDay);
    expect(offered('review').length).toBeLessThanOrEqual(reviewsPerDay);
  });
  fc.assert(keepsCaps, { seed: 7, numRuns: 150 });
});
