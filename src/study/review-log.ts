/** Again, Hard, Good and Easy, numbered as in Anki. */
export const RATINGS = [1, 2, 3, 4] as const;
export type Rating = (typeof RATINGS)[number];

/** Each direction of an item has a schedule of its own. */
export const DIRECTIONS = ['forward', 'reverse'] as const;
export type Direction = (typeof DIRECTIONS)[number];

interface Entry {
  /** Unique across devices. */
  id: string;
  deckId: string;
  /** Milliseconds since 1970. */
  atMs: number;
}

export interface Review extends Entry {
  kind: 'review';
  itemId: string;
  direction: Direction;
  rating: Rating;
  /** The player's time zone then, so that the review keeps its day wherever the log is read. */
  minutesAheadOfUtc: number;
}

interface Undo extends Entry {
  kind: 'undo';
  reviewId: string;
}

export type HistoryRow = [itemId: string, atMs: number, rating: Rating, minutesAheadOfUtc: number];

/**
 * Forward reviews from another program, many to an entry, since a browser stores a few large records far faster
 * than years of small ones. A row is known by its item and its time, so it counts once however often it arrives.
 */
interface History extends Entry {
  kind: 'history';
  rows: HistoryRow[];
}

/** Items missed in a game whose run the player cannot have, since it would hold a deck that its host keeps back. */
interface Misses extends Entry {
  kind: 'misses';
  itemIds: string[];
}

/** The log is append-only and the schedule is derived from it, so two logs merge by joining them. */
export type LogEntry = Review | Undo | History | Misses;

/** How a player studies one deck. */
export interface StudyOptions {
  deckId: string;
  newPerDay: number;
  reviewsPerDay: number;
  direction: Direction;
  typeAnswers: boolean;
  readAloud: boolean;
  updatedAt: number;
}

export const MOST_PER_DAY = 9999;

export function defaultOptions(deckId: string): StudyOptions {
  return {
    deckId,
    newPerDay: 20,
    reviewsPerDay: 200,
    direction: 'forward',
    typeAnswers: false,
    readAloud: false,
    updatedAt: 0,
  };
}
