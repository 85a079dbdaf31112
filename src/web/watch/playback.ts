import { createStore, type StoreApi } from 'zustand';
import { gameTimeAt, type TimeFactor } from '#core/driver.ts';
import { clamp } from '#core/maths.ts';
import type { GameTypes } from '#core/rules.ts';
import { subscribe, type RunHandle } from '../play/handle.ts';
import { comingMove, playOn, seek, type Timeline } from './timeline.ts';

const SPEEDS = [0.5, 1, 2, 4];
const LONGEST_FRAME_MS = 1000;
const SHOW_EVERY_MS = 100;
/** A canvas is painted by frames, so they go on for a while after everything has stopped. */
const SETTLE_MS = 1500;

interface Shown {
  view: unknown;
  pending: readonly GameTypes['action'][];
  timeFactor: TimeFactor;
  ms: number;
  /** Once the end is reached. */
  score: number | undefined;
  isPlaying: boolean;
  speed: number;
  /** Rises with each jump, after which what a screen remembers no longer holds. */
  jumps: number;
}

export interface Playback extends RunHandle<GameTypes> {
  shown: StoreApi<Shown>;
  lengthMs: number;
  /** At the end it starts again. */
  toggle(): void;
  seekTo(ms: number): void;
  seekBy(ms: number): void;
  /** Past the fastest comes the slowest, and the other way round. */
  changeSpeed(steps: 1 | -1): void;
  /** Runs until the returned function is called. */
  start(): () => void;
}

/** The driver of a run that is watched. It has nowhere to save to, and refuses every action. */
export function drivePlayback(timeline: Timeline): Playback {
  const { rules, lengthMs } = timeline;
  const eventListeners = new Set<(event: GameTypes['event']) => void>();
  const frameListeners = new Set<(view: unknown, gameMs: number) => void>();
  let place = seek(timeline, 0);
  let frame: number | undefined;
  let [lastFrameAt, shownAt, changedAt] = [0, 0, 0];

  function describe(before: Shown['pending'] = []): Omit<Shown, 'isPlaying' | 'speed' | 'jumps'> {
    const { ms, run } = place;
    const move = comingMove(timeline, place);
    const pending = move === before[0] ? before : move ? [move] : [];
    return { view: rules.view(run.state), pending, timeFactor: run.clock.factor, ms, score: run.outcome?.score };
  }
  const shown = createStore<Shown>(() => ({ ...describe(), isPlaying: lengthMs > 0, speed: 1, jumps: 0 }));

  function onFrame(): void {
    const now = performance.now();
    const { isPlaying, speed, pending } = shown.getState();
    if (isPlaying) {
      const ms = Math.min(lengthMs, place.ms + Math.min(now - lastFrameAt, LONGEST_FRAME_MS) * speed);
      const { events, ...reached } = playOn(timeline, place, ms);
      const isUrgent = reached.passed !== place.passed;
      [place, changedAt] = [reached, now];
      if (isUrgent || now - shownAt >= SHOW_EVERY_MS) {
        shownAt = now;
        shown.setState({ ...describe(pending), isPlaying: ms < lengthMs });
      }
      for (const event of events) for (const listener of eventListeners) listener(event);
    }
    lastFrameAt = now;
    const { state, clock, nowMs } = place.run;
    for (const listener of frameListeners) listener(rules.view(state), gameTimeAt(clock, nowMs));
    frame = now - changedAt < SETTLE_MS ? requestAnimationFrame(onFrame) : undefined;
  }

  function wake(): void {
    lastFrameAt = changedAt = performance.now();
    frame ??= requestAnimationFrame(onFrame);
  }

  function seekTo(ms: number): void {
    place = seek(timeline, clamp(ms, 0, lengthMs));
    const { isPlaying, jumps } = shown.getState();
    shown.setState({ ...describe(), isPlaying: isPlaying && place.ms < lengthMs, jumps: jumps + 1 });
    wake();
  }

  function toggle(): void {
    if (place.ms === lengthMs) seekTo(0);
    shown.setState(({ isPlaying, pending }) => ({ ...describe(pending), isPlaying: !isPlaying && lengthMs > 0 }));
    wake();
  }

  return {
    shown,
    lengthMs,
    isWatched: true,
    act: () => false,
    pause: toggle,
    toggle,
    seekTo,
    seekBy: (ms) => seekTo(place.ms + ms),
    changeSpeed: (steps) =>
      shown.setState(({ speed }) => ({ speed: SPEEDS.at((SPEEDS.indexOf(speed) + steps) % SPEEDS.length) })),
    onEvent: (listener) => subscribe(eventListeners, listener),
    onFrame: (listener) => subscribe(frameListeners, listener),
    start() {
      wake();
      addEventListener('resize', wake);
      return () => {
        removeEventListener('resize', wake);
        if (frame !== undefined) cancelAnimationFrame(frame);
        frame = undefined;
      };
    },
  };
}
