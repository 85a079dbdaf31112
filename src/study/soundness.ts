import { DIRECTIONS, MOST_PER_DAY, RATINGS, type LogEntry, type StudyOptions } from './review-log.ts';

// By hand rather than by schema: Home runs these over years of reviews, and must stay small and quick.

/** The year 3000: a later day would not fit a date. */
const LATEST_MS = 32_503_680_000_000;
const MINUTES_IN_DAY = 1440;

type Fields = Record<string, unknown>;

function isBetween(value: unknown, lowest: number, highest: number): boolean {
  return typeof value === 'number' && value >= lowest && value <= highest;
}

function isOneOf(value: unknown, choices: readonly unknown[]): boolean {
  return choices.includes(value);
}

function isAnswer(row: unknown): boolean {
  if (!Array.isArray(row)) return false;
  const [itemId, atMs, rating, minutesAheadOfUtc] = row as unknown[];
  return (
    typeof itemId === 'string' &&
    isBetween(atMs, 0, LATEST_MS) &&
    isOneOf(rating, RATINGS) &&
    isBetween(minutesAheadOfUtc, -MINUTES_IN_DAY, MINUTES_IN_DAY)
  );
}

export function isLogEntry(value: unknown): value is LogEntry {
  const { id, deckId, atMs, kind, ...rest } = (value ?? {}) as Fields;
  if (typeof id !== 'string' || typeof deckId !== 'string' || !isBetween(atMs, 0, LATEST_MS)) return false;
  if (kind === 'undo') return typeof rest.reviewId === 'string';
  if (kind === 'history') return Array.isArray(rest.rows) && rest.rows.every(isAnswer);
  if (kind === 'misses') return Array.isArray(rest.itemIds) && rest.itemIds.every((each) => typeof each === 'string');
  return (
    kind === 'review' &&
    isOneOf(rest.direction, DIRECTIONS) &&
    isAnswer([rest.itemId, atMs, rest.rating, rest.minutesAheadOfUtc])
  );
}

export function isStudyOptions(value: unknown): value is StudyOptions {
  const options = (value ?? {}) as Fields;
  return (
    typeof options.deckId === 'string' &&
    [options.newPerDay, options.reviewsPerDay].every(
      (cap) => Number.isInteger(cap) && isBetween(cap, 0, MOST_PER_DAY),
    ) &&
    isOneOf(options.direction, DIRECTIONS) &&
    [options.typeAnswers, options.readAloud].every((choice) => typeof choice === 'boolean') &&
    isBetween(options.updatedAt, 0, LATEST_MS)
  );
}
