import { MINUTE_MS } from '#core/calendar.ts';
import { compareText } from '#core/lists.ts';
import { countRight, type Outcome } from '#core/rules.ts';
import { topicOf } from '#progress/boards.ts';
import type { Best, BoardId } from './tables.ts';

export const ALL_TIME = 0;
export const WEEKLY_CARDS = 'cards';

/** A device's clock may be this far ahead before what it dates is in the future. */
const CLOCK_SLACK_MS = 5 * MINUTE_MS;

const RANK_FIGURES = 4;
const FIGURE_DIGITS = 9;
const LARGEST_FIGURE = 499_999_999;

export function isInFuture(atMs: number, nowMs: number): boolean {
  return atMs > nowMs + CLOCK_SLACK_MS;
}

/** Digits alone, of one width, since every database and every collation sorts those alike. The better comes first. */
export function standingOf(rank: readonly number[]): string {
  let digits = '';
  for (let index = 0; index < RANK_FIGURES; index++) {
    const figure = Math.max(-LARGEST_FIGURE, Math.min(LARGEST_FIGURE, Math.round(rank[index] ?? 0)));
    digits += String(LARGEST_FIGURE - figure).padStart(FIGURE_DIGITS, '0');
  }
  return digits;
}

/** Negative when `a` is ahead. Ties go to the earlier. */
export function compareBests(a: Best, b: Best): number {
  return compareText(a.standing, b.standing) || a.at - b.at;
}

/** What a table of bests keeps of a run. */
export function resultOf({ rank, score, items }: Outcome, at: number): Omit<Best, keyof BoardId | 'trust'> {
  return { standing: standingOf(rank), at, score: Math.round(score), correct: countRight(items), asked: items.length };
}

export type GameBoard = [game: string, rulesVersion: number, division: string, timeFactor: number, scope: string];

export function nameOf(board: GameBoard): string {
  return JSON.stringify(board);
}

export function keyOf({ week, board }: BoardId): string {
  return `${week} ${board}`;
}

/** The scopes that hold more than this subject: its topic, if it has one, and overall. */
export function widerScopes(subjectId: string): string[] {
  const topic = topicOf(subjectId);
  return topic ? [topic, ''] : [''];
}
