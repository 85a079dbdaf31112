import { useEffect, useEffectEvent, type ComponentType } from 'react';
import type { TimeFactor } from '#core/driver.ts';
import type { GameTypes, Rules, Subject } from '#core/rules.ts';
import type { FinishedRun, RunHeader } from '#core/run-record.ts';

/** All that a game's screen can do to a run. It does not know which driver is behind it. */
export interface RunHandle<T extends GameTypes> {
  /** False if it was refused at once. */
  act(action: T['action']): boolean;
  /** On the server no clock stops, and `pause` offers to leave instead. */
  isLive?: true;
  /** A finished run is being watched. Nobody can act, and `pending` holds the move that comes next. */
  isWatched?: true;
  pause(): void;
  /** Both return their unsubscribe. */
  onEvent(listener: (event: T['event']) => void): () => void;
  /** Every frame while the clock runs, for a canvas. The `view` prop changes only a few times a second, and on actions. */
  onFrame(listener: (view: T['view'], gameMs: number) => void): () => void;
}

export interface PlayProps<T extends GameTypes> {
  view: T['view'];
  run: RunHandle<T>;
  subject: Subject;
  /** A game's time times this is real time, which is what a clock should show. */
  timeFactor: TimeFactor;
  /** False during the countdown and a pause, when the screen is hidden. */
  active: boolean;
  /** Actions whose verdict is on its way from the server, for the screen to show as taken. A refused one just leaves. */
  pending: readonly T['action'][];
  /** Set once the run has ended. It goes to the results. */
  showResults: (() => void) | undefined;
}

export interface ResultsProps<T extends GameTypes> {
  record: FinishedRun<T>;
  content: T['content'];
  /** The last view, which holds the review. */
  view: T['view'];
}

/** How a game is shown. Keep it in a module constant. */
export interface Screens<T extends GameTypes> {
  /** Every released version of the rules. A run opens with its own. */
  rules: readonly Rules<T>[];
  /** A timed game has a countdown, extra time and a pause menu, and pauses when it is hidden. */
  timed: boolean;
  /** Whether the setting for extra time applies to a run of a timed game. Without this, it always does. */
  takesExtraTime?(options: T['options']): boolean;
  /** For a run that may be played only once: which of the game's runs is that one. Undefined for any other. */
  onlyRun?(run: RunHeader<T>, runs: readonly RunHeader<T>[]): RunHeader<T> | undefined;
  /** How long the last moment of play stays. Without it, the play screen calls `showResults` itself. */
  lingerMs?: number;
  /** Fills the screen, and never scrolls. */
  Play: ComponentType<PlayProps<T>>;
  Results: ComponentType<ResultsProps<T>>;
}

export function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useRunEvents<T extends GameTypes>(run: RunHandle<T>, listener: (event: T['event']) => void): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => run.onEvent((event) => onEvent(event)), [run]);
}
