import { weekAt, weekOfDay } from '#core/calendar.ts';
import { sum } from '#core/lists.ts';
import { query, type Trx } from '../database/database.ts';
import { sha256 } from '../ids.ts';
import { bestOn, replaceBest } from './bests.ts';
import { standingOf, WEEKLY_CARDS } from './keys.ts';
import type { Best } from './tables.ts';

const SUBJECT_HASH_DIGITS = 16;

/** A right answer. One from a review can be undone, so each of those is kept beside a card's first from a game. */
export type Answer = [itemId: string, atMs: number, reviewId?: string];

export interface CardChange {
  subjectId: string;
  /** In UTC. */
  day: number;
  added: readonly Answer[];
  undoneIds?: ReadonlySet<string>;
}

/** The earliest answer of each that share a key. */
function earliest(answers: readonly Answer[], keyOf: (answer: Answer) => string): Answer[] {
  const found = new Map<string, Answer>();
  for (const answer of answers) {
    const key = keyOf(answer);
    if (answer[1] < (found.get(key)?.[1] ?? Infinity)) found.set(key, answer);
  }
  return [...found.values()];
}

export function weeklyBest(week: number, cards: number, at: number): Best {
  const result = { standing: standingOf([cards]), at, score: cards, correct: cards, asked: cards };
  return { week, board: WEEKLY_CARDS, ...result, trust: 'replay-checked' };
}

export async function recountWeek(trx: Trx, playerId: string, week: number): Promise<void> {
  const days = await query<{ cards: number; reachedAt: number }>(
    trx,
    'select cards, "reachedAt" from "cardDays" where "playerId" = ? and day >= ? and day < ?',
    [playerId, week, week + 7],
  );
  const cards = sum(days.map((day) => day.cards));
  const at = days.reduce((latest, { reachedAt }) => Math.max(latest, reachedAt), 0);
  const before = await bestOn(trx, playerId, { week, board: WEEKLY_CARDS });
  await replaceBest(trx, playerId, before, cards > 0 ? weeklyBest(week, cards, at) : undefined);
}

/** Keeps the weekly board in step with a player's right answers. The order in which they come makes no difference. */
export async function changeCards(trx: Trx, playerId: string, change: CardChange, nowMs: number): Promise<void> {
  const { subjectId, day, added, undoneIds } = change;
  if (day < weekAt(nowMs)) return;
  // A deck's id is the player's to choose, and need not fit a column.
  const key = [playerId, day, sha256(subjectId).slice(0, SUBJECT_HASH_DIGITS)];
  const [stored] = await query<{ answers: string }>(
    trx,
    'select answers from "cardDays" where "playerId" = ? and day = ? and subject = ?',
    key,
  );
  const before = stored?.answers ?? '[]';
  const answers = earliest([...(JSON.parse(before) as Answer[]), ...added], ([itemId, , reviewId]) =>
    reviewId === undefined ? `item ${itemId}` : `review ${reviewId}`,
  ).filter(([, , reviewId]) => reviewId === undefined || !undoneIds?.has(reviewId));
  const after = JSON.stringify(answers);
  if (after === before) return;

  const firsts = earliest(answers, ([itemId]) => itemId);
  await query(
    trx,
    `insert into "cardDays" ("playerId", day, subject, cards, "reachedAt", answers) values (?, ?, ?, ?, ?, ?)
    on conflict ("playerId", day, subject) do update
    set cards = excluded.cards, "reachedAt" = excluded."reachedAt", answers = excluded.answers`,
    [...key, firsts.length, firsts.reduce((latest, [, atMs]) => Math.max(latest, atMs), 0), after],
  );
  await recountWeek(trx, playerId, weekOfDay(day));
}
