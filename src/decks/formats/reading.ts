import type { Failure } from '#core/result.ts';
import type { DateOrder } from '../dates.ts';
import type { Deck } from '../deck.ts';

/** `option` is one of a quiz's choices, and `correct` says which of them are right. `month` and `day` refine `date`. */
export const COLUMN_ROLES = [
  'prompt',
  'answer',
  'wrong',
  'accepted',
  'explanation',
  'date',
  'tags',
  'option',
  'correct',
  'month',
  'day',
  'id',
  'ignore',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What a person may overrule in the preview, or with a flag. Whatever is missing is worked out from the content. */
export interface ReadOptions {
  /** Only for the title. The format is never taken from it. */
  fileName?: string;
  separator?: string;
  columns?: ColumnRole[];
  hasHeader?: boolean;
  dateOrder?: DateOrder;
  /** Between cards, in text that has no line for each. */
  cardSeparator?: string;
  /** A label that `TextDecoder` knows, for text that is neither Unicode nor Windows-1252. */
  encoding?: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
}

/** The part of an sql.js `Database` that is used. */
export interface SqliteDatabase {
  each(sql: string, parameters: [], onRow: (row: Record<string, unknown>) => void, onDone: () => void): unknown;
  close(): void;
}

export interface ReadTools {
  /** Needed for Anki packages alone. With sql.js: `async (bytes) => new (await initSqlJs()).Database(bytes)`. */
  openSqlite?: (bytes: Uint8Array) => Promise<SqliteDatabase>;
  /** The share of the entries that has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Place {
  unit: 'row' | 'line' | 'question' | 'note' | 'event';
  /** From 1, as the person's own program counts. */
  number: number;
}

export type SkipReason =
  | 'no_prompt'
  | 'no_answer'
  | 'field_too_long'
  | 'unclosed_quote'
  | 'above_header'
  | 'no_right_answer'
  | 'too_few_options'
  | 'unsupported_kind'
  | 'no_cloze'
  | 'missing_media'
  | 'malformed';

export interface Skipped {
  where: Place;
  reason: SkipReason;
  /** The start of the entry, so that it can be found. */
  excerpt: string;
}

export type WarningCode =
  | 'missing_media'
  | 'not_a_date'
  | 'unreadable_character'
  | 'extra_cells'
  | 'other_sheet'
  | 'two_digit_year'
  | 'month_or_span'
  | 'read_as_header'
  | 'read_as_card'
  | 'ambiguous_key';

/** What was lost or guessed although no entry was skipped. `detail` is the file, date, text or sheet at fault. */
export interface Warning {
  code: WarningCode;
  where?: Place;
  detail: string;
}

/** How a table was understood. The preview shows it and lets it be changed. */
export interface TableLayout {
  /** Missing in a workbook. */
  separator?: string;
  hasHeader: boolean;
  /** The filled cells of the row that `hasHeader` is about. Missing where the format itself names the columns. */
  topRow?: string[];
  columns: { role: ColumnRole; heading?: string; examples: string[] }[];
}

export interface MediaFile {
  type: string;
  bytes: Uint8Array;
}

/** One answer from the source's own study history. */
export interface ImportedReview {
  itemId: string;
  atMs: number;
  /** Again, Hard, Good, Easy. */
  rating: 1 | 2 | 3 | 4;
  /** Only our own file has these two. Missing means forward, and the time zone of the device that reads it. */
  direction?: 'forward' | 'reverse';
  minutesAheadOfUtc?: number;
}

/** What is written along with a deck. */
export interface DeckExtras {
  /** By SHA-256. Files that the deck does not use are left out. */
  media: ReadonlyMap<string, MediaFile>;
  reviews?: readonly ImportedReview[];
}

export interface Reading extends Omit<Deck, 'id'> {
  format: string;
  /** Every entry that was not taken. */
  skipped: Skipped[];
  warnings?: Warning[];
  table?: TableLayout;
  /** By the SHA-256 that the items' texts refer to. */
  media?: Map<string, MediaFile>;
  /** Oldest first. */
  reviews?: ImportedReview[];
  /** The id that the deck had when it was written, in our own file. */
  deckId?: string;
}

export type ReadFailure =
  | 'empty'
  | 'binary'
  | 'one_column'
  | 'no_items'
  | 'file_too_large'
  | 'too_many_items'
  | 'unpacked_too_large'
  | 'ambiguous_date'
  | 'unknown_encoding'
  | 'unknown_format'
  | 'damaged'
  | 'newer_version';

export interface ReadRefusal extends Failure<ReadFailure> {
  where?: Place;
  /** With `no_items`: why each entry was not taken. */
  skipped?: Skipped[];
  /** With `no_items` and `ambiguous_date`: how the table was understood, so that it can be overruled. */
  table?: TableLayout;
}

export type ReadResult = { ok: true; value: Reading } | ReadRefusal;
