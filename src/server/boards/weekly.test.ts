import { beforeEach, expect, test } from 'vitest';
import { HOUR_MS } from '#core/calendar.ts';
import { testServer } from '../testing/server.ts';
import { emptyBoards, keepResult, review, sendReviews, undo } from './testing/results.ts';

const server = await testServer();
const NOON = Date.parse('2026-12-23T12:00:00Z');
const daysAgo = (days) => NOON - days * 24 * HOUR_MS;

let ann;
beforeEach(async () => {
  server.clock.now = NOON;
  await emptyBoards(server);
  ann = await server.guest();
});

const weekly = async () => (await ann.call('GET /api/boards/weekly')).body;
const own = async () => (await weekly()).own;

test('a card counts once a day, whether in study, in a game or in both', async () => {
  await sendReviews(ann, review('a', NOON - 5), review('a', NOON - 4, { direction: 'reverse' }), review('b', NOON - 3));
  await keepResult(server, ann, { subject: 'deck/words', right: ['a', 'c', 'c'], at: NOON - 2 });
  await keepResult(server, ann, { subject: 'deck/words', right: ['b'], game: 'tower-defense' });
  const place = { rank: 1, player: { id: ann.id, alias: ann.alias }, score: 3, at: NOON - 2, streak: 1 };
  expect(await weekly()).toEqual({ top: [place], own: place, players: 1, endsAt: Date.parse('2026-12-28T00:00:00Z') });
  await sendReviews(ann, review('a', daysAgo(1)), review('a', NOON, { deckId: 'other\0' }));
  await keepResult(server, ann, { right: ['a'], origin: { kind: 'challenge', id: 'c' } });
  expect((await own()).score).toBe(6);
});

test('Again, imported history, last week and the future do not count', async () => {
  const history = { kind: 'history', id: 'h', deckId: 'words', atMs: NOON, rows: [['b', NOON, 3, 0]] };
  await sendReviews(ann, review('a', NOON, { rating: 1 }), history, review('c', daysAgo(3)), review('d', daysAgo(-1)));
  expect(await weekly()).toMatchObject({ top: [], players: 0 });
});

test('an undo takes its review back, whichever arrives first, and leaves other answers to the card', async () => {
  const [first, second, third, kept] = ['a', 'b', 'c', 'c'].map((itemId) => review(itemId, NOON));
  await sendReviews(ann, first, undo(second), third, undo(third), { ...undo(first), reviewId: '\0' });
  expect((await own()).score).toBe(1);
  await sendReviews(ann, second, undo(first), undo(first));
  expect(await weekly()).toMatchObject({ top: [], players: 0 });
  await sendReviews(ann, kept, undo(third));
  expect(await own()).toMatchObject({ score: 1, streak: 1 });
});

test('the streak counts days of study or play, closes a gap late, and opens it again on an undo', async () => {
  await keepResult(server, ann, { right: ['a'] });
  await keepResult(server, ann, { at: daysAgo(2) });
  await sendReviews(ann, review('a', daysAgo(3)), review('a', daysAgo(5)));
  expect((await own()).streak).toBe(1);
  // 02:00 in Hanoi, which still belongs to the evening before.
  const lateAtNight = review('a', Date.parse('2026-12-22T19:00:00Z'), { rating: 1, minutesAheadOfUtc: 420 });
  await sendReviews(ann, lateAtNight);
  expect((await own()).streak).toBe(4);
  await sendReviews(ann, undo(lateAtNight));
  expect((await own()).streak).toBe(1);
});

test('a streak ends when the day after its last has ended everywhere', async () => {
  await sendReviews(ann, review('a', NOON));
  server.clock.now = Date.parse('2026-12-25T11:59:00Z');
  expect((await own()).streak).toBe(1);
  server.clock.now = Date.parse('2026-12-25T12:00:00Z');
  expect((await own()).streak).toBe(0);
});
