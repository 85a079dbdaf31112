import type { RandomState } from '#core/random.ts';
import type { Subject, Verdict } from '#core/rules.ts';
import type { DeckContent } from '#decks/fit.ts';
import type { RichText } from '#decks/rich-text.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MODES = ['standard', 'casual', 'expert', 'endless'] as const;
export type Mode = (typeof MODES)[number];

export const POWER_CARDS = ['swap', 'remove', 'double', 'keep'] as const;
export type PowerCard = (typeof POWER_CARDS)[number];

/** The number of the first question of each difficulty after easy. */
export type Ramp = Record<Exclude<Difficulty, 'easy'>, number>;

export interface QuestionSet {
  id: string;
  difficulty: Difficulty;
  prompt: string;
  members: string[];
  nearMisses: { text: string; why: string }[];
  /** Written by the server's model, and checked by nobody. */
  byModel?: true;
}

export interface ThemeContent {
  subject: Subject;
  language: string;
  accent: string;
  ramp?: Ramp;
  sets: QuestionSet[];
}

export type Content = ThemeContent | DeckContent;

/** A row of `/content/oddyssey/index.json`. */
export interface ThemeEntry {
  id: string;
  collection: number;
  name: Record<string, string>;
  accent: string;
  /** Inner markup of a 512 × 512 icon. */
  icon: string;
}

export interface Options {
  mode: Mode;
  /** Ids asked in earlier runs, the least recent first. */
  seen?: string[];
  /** Everyone with this seed gets the same sequence, whatever they have seen or swap. */
  shared?: boolean;
  /** The card that may be used twice. It counts in Casual alone, never in a shared deal, and makes the run unranked. */
  extraCard?: PowerCard;
}

/** On a deck an option is a pair: `text` is an item's prompt, and `pairedWith` an answer. */
export interface Option {
  text: RichText;
  pairedWith?: RichText;
}

export interface Question {
  /** The set's id, or the id of the deck item that is mismatched. */
  id: string;
  /** A deck's questions have neither a prompt nor a difficulty. */
  prompt?: string;
  difficulty?: Difficulty;
  options: Option[];
  odd: number;
  /** Why it does not belong. On a deck, the answer that it should have had. */
  why: RichText;
  byModel?: true;
}

export interface Dealer {
  random: RandomState;
  /** Positions of sets or items. Those not dealt yet come first, then the least recently dealt. */
  queue: number[];
  /** How many at the front of the queue have not been dealt in this run. */
  fresh: number;
  /** The numbers of the option texts dealt, the least recent first. */
  texts: number[];
}

export type Aid = PowerCard | 'hint';

export interface Played {
  number: number;
  question: Question;
  verdict: Verdict;
  pick?: number;
  aids: Aid[];
  points: number;
  /** After this question. */
  streak: number;
}

export interface State {
  content: Content;
  mode: Mode;
  shared: boolean;
  hasExtraCard: boolean;
  dealer: Dealer;
  /** A stream of its own, so that using an aid leaves the deal alone. */
  aidRandom: RandomState;
  nowMs: number;
  penaltyMs: number;
  /** Counts every question shown, swapped ones too. Actions name it, so a late one is refused. */
  serial: number;
  question: Question;
  ruledOut: number[];
  /** Whether `question` has been answered, which it stays only at the end of a run. */
  closed: boolean;
  /** Used on the open question. */
  aids: Aid[];
  cardsLeft: PowerCard[];
  hintsLeft: number;
  livesLost: number;
  skips: number;
  score: number;
  streak: number;
  played: Played[];
  over: boolean;
}

export type Action =
  | { type: 'pick'; serial: number; option: number }
  | { type: 'skip'; serial: number }
  | { type: 'aid'; serial: number; aid: Aid };

export interface View {
  mode: Mode;
  /** For the look and for screen readers. A deck has no accent. */
  accent?: string;
  languages: { text?: string; pairedWith?: string };
  clock?: { leftMs: number; totalMs: number };
  livesLeft?: number;
  skipsLeft?: number;
  score: number;
  streak: number;
  combo: number;
  number: number;
  serial: number;
  question: Pick<Question, 'prompt' | 'difficulty' | 'options' | 'byModel'>;
  ruledOut: number[];
  aids: Aid[];
  cardsLeft: PowerCard[];
  hintsLeft: number;
  canRuleOut: boolean;
  last?: Played;
  /** Once the run is over: every question, with the one that was left open. */
  review?: Played[];
}

export type Event =
  | { type: 'played'; played: Played; penaltyMs: number; lostLife: boolean }
  | { type: 'aid'; aid: Aid; ruledOut?: Option };

export interface Summary {
  right: number;
  longestStreak: number;
  bestCombo: number;
}

export interface Oddyssey {
  content: Content;
  options: Options;
  state: State;
  action: Action;
  view: View;
  event: Event;
  summary: Summary;
}
