import type * as z from 'zod/mini';
import type { LocalDate } from '#core/calendar.ts';
import type { RunHeader } from '#core/run-record.ts';
import type { Random } from '#core/random.ts';
import type { Result } from '#core/result.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import type { RunOutcome } from '#core/driver.ts';
import type { Deck } from '#decks/deck.ts';
import type { Fit } from '#decks/fit.ts';
import type { Authoring, ContentSource } from './authoring.ts';
import type { Bank } from './bank.ts';
import type { Lesson } from './lesson.ts';

/** Plays through `act`, like anyone else. It reads the secret state only to know which answer is right. */
export interface Bot<T extends GameTypes> {
  /** The accuracy of someone who taps without reading. */
  blindAccuracy: number;
  /** The answer to the open question, right with that probability. Undefined while none is open. */
  answer(state: T['state'], accuracy: number, random: Random): T['action'] | undefined;
  /** A move that needs no knowledge, such as spending gold. Asked again after each until it gives none. */
  upkeep?(state: T['state']): T['action'] | undefined;
}

export interface SimulationRequest {
  /** As typed after `--level`. Each game says what it names. */
  level?: string;
  relaxed: boolean;
  deck?: Deck;
}

export interface Simulation<T extends GameTypes> {
  /** Bots take the contents in turn, by seed. A refusal's detail is a sentence for the command line. */
  prepare(
    source: ContentSource,
    request: SimulationRequest,
  ): Result<{ contents: T['content'][]; options: T['options'] }>;
  /** The game's own figures about many runs. */
  report?(outcomes: readonly RunOutcome<T['summary']>[]): Record<string, unknown>;
}

export interface BuiltIn<T extends GameTypes = GameTypes> {
  content: T['content'];
  /** Missing where there is one version for all. */
  language?: string;
}

/** A question that a model wrote. */
export interface WrittenQuestion {
  id: string;
  difficulty: string;
  prompt: string;
  options: { text: string; isOdd: boolean }[];
  why?: string;
}

export interface WritingTask<T extends GameTypes = GameTypes> {
  /** Built-in content, which gives the subject and the language. */
  content: T['content'];
  difficulty: string;
  /** What the model has written for it so far, the newest first. */
  written: readonly WrittenQuestion[];
}

/** How a model adds questions to a game's built-in content. */
export interface ModelWriting<T extends GameTypes = GameTypes> {
  /** How many of each difficulty make one run. */
  stock: Record<string, number>;
  covers(content: T['content']): boolean;
  prompt(task: WritingTask<T>): string;
  /** `reply` is whatever JSON the model gave. */
  check(task: WritingTask<T>, reply: unknown): Result<Omit<WrittenQuestion, 'id'>>;
}

/** All that the rest of the product knows about a game. The browser imports only its rules, fit and lesson. */
export interface Game<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  /** Released versions of the rules stay runnable, since a phone may hold last month's run. */
  earlierRules?: readonly Rules<T>[];
  schemas: {
    content: z.ZodMiniType<T['content']>;
    options: z.ZodMiniType<T['options']>;
    action: z.ZodMiniType<T['action']>;
  };
  fromDeck(deck: Deck): Fit<T['content']>;
  lesson: Lesson<T>;
  /** The type of the action that answers a question, for the server's figures of pace. */
  answerType: T['action']['type'];
  /** The aid that an action uses, if any. The game's texts name it under `aid.<name>`. */
  aidOf?(action: T['action']): string | undefined;
  bot: Bot<T>;
  simulation: Simulation<T>;
  /** Missing in a game that plays on decks alone. */
  authoring?: Authoring;
  /** How an admin edits the authored content. A game with `builtIn` needs one. */
  bank?: Bank;
  /** The authored content exactly as a run has it. A game with something for every date stops at `until`. */
  builtIn?(source: ContentSource, until: LocalDate): BuiltIn<T>[];
  modelWriting?: ModelWriting<T>;
  /** The options that every shared deal has, whatever was asked for. */
  whenShared?: Partial<T['options']>;
  /** With this, the game's built-in subjects take their turn as the weekly event. */
  weeklyEvent?: { options: T['options'] };
  /** Which of a player's runs on one subject stands on the server's boards. Without this, the best. */
  standsOnBoards?(run: RunHeader<T>): 'best' | 'first' | 'never';
}
