import { localDateAt } from '#core/calendar.ts';
import { transact } from '../../database/database.ts';
import { randomId } from '../../ids.ts';
import { keepRun } from '../../runs/keep.ts';

/** A checked run with a chosen result, stored as any other is. `right` lists the items answered right. */
export function keepResult(server, player, result) {
  const { game = 'oddyssey', subject = 'geography', rank = [1], division = ['standard'], timeFactor = 1 } = result;
  const { at = server.now(), right = [], trust = 'replay-checked', options = {}, origin } = result;
  const items = [...right.map((id) => ({ id, verdict: 'right' })), { id: 'missed', verdict: 'wrong' }];
  const record = {
    id: randomId(),
    seed: randomId(),
    game,
    rulesVersion: 1,
    subject: { id: subject, title: subject },
    options,
    origin,
    startedAt: at,
    localDate: result.localDate ?? localDateAt(at, 0),
    outcome: { score: rank[0], rank, division, timeFactor, items, summary: {} },
    actions: [],
  };
  const run = { playerId: player.id, record, standing: { trust }, isBuiltIn: true };
  return transact(server.db, (trx) => keepRun(server, trx, run));
}

export const daily = (date, fields) => ({
  game: 'whenabouts',
  subject: date,
  localDate: date,
  options: { mode: 'daily' },
  division: ['daily'],
  ...fields,
});

export const review = (itemId, atMs, fields = {}) => ({
  kind: 'review',
  id: randomId(),
  deckId: 'words',
  itemId,
  atMs,
  direction: 'forward',
  rating: 3,
  minutesAheadOfUtc: 0,
  ...fields,
});

export const undo = ({ id, deckId, atMs }) => ({ kind: 'undo', id: randomId(), deckId, atMs, reviewId: id });

export async function sendReviews(player, ...entries) {
  const { status } = await player.call('POST /api/reviews', { body: { entries } });
  if (status !== 200) throw new Error(`The reviews answered ${status}`);
}

export async function emptyBoards({ db }) {
  await db.deleteFrom('players').execute();
  await db.deleteFrom('boardCounts').execute();
}
