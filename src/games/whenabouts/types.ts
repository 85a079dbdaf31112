import type { LocalDate } from '#core/calendar.ts';
import type { HistoryDate, YearMonth } from '#core/history-date.ts';
import type { Subject } from '#core/rules.ts';
import type { DeckContent } from '#decks/fit.ts';
import type { RichText } from '#decks/rich-text.ts';
import type { Grade, Tier } from './numbers.ts';

export const IMAGE_TONES = ['warm', 'cool', 'neutral'] as const;
export type ImageTone = (typeof IMAGE_TONES)[number];

export interface PuzzleEvent extends HistoryDate {
  title: string;
  blurb: string;
  revealBlurb?: string;
  popularity_tier: Tier;
  image_url?: string;
  imageTone: ImageTone;
  ringHue: number;
  wikipedia: string;
  /** Of one that stands in for a retired event: its own puzzle and place, as in `2027-06-14/3`. */
  from?: string;
}

export interface Puzzle {
  playDate: LocalDate;
  tag: string;
  events: PuzzleEvent[];
}

/** The subject's id is the date that the puzzle is played as, which for a borrowed one is not its `playDate`. */
export interface PuzzleContent {
  subject: Subject;
  puzzle: Puzzle;
}

export interface Options {
  mode: 'daily' | 'free';
  seen?: string[];
  /** Where a deck's ruler stops, since a deck has no date of its own and rules have no clock. */
  thisYear?: number;
}

/** The side of a card that shows before the guess. */
export interface Face {
  title: RichText;
  blurb?: string;
  lang?: string;
  imageUrl?: string;
  imageTone: ImageTone;
  ringHue: number;
  asksMonth: boolean;
}

/** The side that the guess turns up. */
export interface Truth {
  date: HistoryDate;
  /** With its year no longer masked. */
  title: RichText;
  notes: { text: RichText; lang?: string }[];
  wikipedia?: string;
}

export interface Card {
  id: string;
  tier: Tier;
  face: Face;
  truth: Truth;
}

/** It runs from January of its first year to December of its last. */
export interface Ruler {
  firstYear: number;
  lastYear: number;
  start: YearMonth;
}

export interface Placement {
  guess: YearMonth;
  /** Negative when the guess is too early. */
  monthsOff: number;
  points: number;
  grade: Grade;
  /** The right year. */
  perfect: boolean;
}

export interface State {
  cards: Card[];
  ruler: Ruler;
  mode: Options['mode'];
  placements: Placement[];
  stopped: boolean;
}

export interface Revealed {
  face: Face;
  truth: Truth;
  /** Missing for a card that a run ended without. */
  placement?: Placement;
}

export interface View {
  ruler: Ruler;
  score: number;
  /** The cards so far, and all five once the run is over. The open card's number is this list's length. */
  revealed: Revealed[];
  open?: Face;
}

export interface Whenabouts {
  content: PuzzleContent | DeckContent;
  options: Options;
  state: State;
  action: { type: 'guess'; card: number } & YearMonth;
  view: View;
  event: { type: 'placed'; card: number };
  summary: { perfect: number };
}
