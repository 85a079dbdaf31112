import type { Seed } from '#core/random.ts';
import type { Subject, Verdict } from '#core/rules.ts';
import type { DeckContent } from '#decks/fit.ts';
import type { RichText } from '#decks/rich-text.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PICTURE_KINDS = ['toolPhoto', 'scenarioPhoto', 'systemDiagram'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

export type Choice = 'keep' | 'dump';

export interface Picture {
  kind: PictureKind;
  alt: string;
  /** A data URI, so that a snapshot is whole and no file name tells a verdict. */
  src: string;
}

export interface Job {
  title: string;
  description: string;
  intro: string;
}

export interface LevelCard {
  id: string;
  name: string;
  description: string;
  picture: Picture;
  keep: boolean;
  explanation: string;
  /** The code rule that the card rests on. */
  rule?: string;
}

export interface LevelContent {
  subject: Subject;
  difficulty: Difficulty;
  job: Job;
  cards: LevelCard[];
}

export type Content = LevelContent | DeckContent;

/** A row of `/content/this-or-that/index.json`. */
export interface TopicEntry {
  id: string;
  title: Record<'en' | 'vi' | 'ja', string>;
  blurb: Record<'en' | 'vi' | 'ja', string>;
  gradient: [from: string, to: string];
  /** A drawing, as a data URI. */
  emblem: string;
  levels: { title: string; difficulty: Difficulty }[];
}

export type LevelFace = Pick<LevelCard, 'name' | 'description' | 'picture'>;

export interface PairFace {
  prompt: RichText;
  answer: RichText;
  promptLanguage?: string;
  answerLanguage?: string;
}

/** What is printed on a card. */
export type Face = LevelFace | PairFace;

export interface DealtCard {
  id: string;
  face: Face;
  keep: boolean;
  explanation?: RichText;
  rule?: string;
  /** On a deck's dump, the answer that does belong to the prompt. */
  rightAnswer?: RichText;
}

export interface Swipe {
  choice: Choice;
  right: boolean;
  /** The change in the score, so a penalty is only as large as what there was to lose. */
  points: number;
}

export type Ending = 'cleared' | 'out-of-time' | 'stopped';

export interface State {
  levelId: string;
  /** Both are missing on a deck. */
  difficulty?: Difficulty;
  task?: string;
  cards: DealtCard[];
  swipes: Swipe[];
  limitMs: number;
  nowMs: number;
  onTopSinceMs: number;
  score: number;
  streak: number;
  ending?: Ending;
}

export interface ReviewedCard extends DealtCard {
  verdict: Verdict;
  /** Missing if the card was not reached. */
  swipe?: Swipe;
}

export interface Breakdown {
  earned: number;
  lost: number;
  perfectBonus: number;
  secondsLeft: number;
  timeBonus: number;
}

export interface View {
  /** What the job asks for. Missing on a deck. */
  task?: string;
  /** The top card, then the one behind it. */
  stack: { index: number; face: Face }[];
  swipes: Swipe[];
  cardCount: number;
  score: number;
  streak: number;
  leftMs: number;
  limitMs: number;
  /** Only once the run is over. */
  review?: { ending: Ending; breakdown: Breakdown; cards: ReviewedCard[] };
}

export interface Summary {
  levelId: string;
  /** In percent, out of all the cards dealt. */
  accuracy: number;
  right: number;
  cardCount: number;
  difficulty?: Difficulty;
}

export interface ThisOrThat {
  content: Content;
  /** Runs with one `hand` have the same cards, each in its own order. */
  options: { seen?: string[]; hand?: Seed };
  state: State;
  action: { type: 'swipe'; card: number; choice: Choice };
  view: View;
  event: ({ type: 'swiped'; card: number; face: Face; streak: number } & Swipe) | { type: 'out-of-time' };
  summary: Summary;
}
