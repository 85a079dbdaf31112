import { createStore, type StoreApi } from 'zustand';
import {
  advanceRun,
  applyAction,
  gameTimeAt,
  type ClockAction,
  type Run,
  type RunStep,
  type TimeFactor,
} from '#core/driver.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import type { RunFile } from '#core/run-record.ts';
import { subscribe, type RunHandle } from './handle.ts';

/** A stalled or sleeping page loses no more game time than this, so there is never a burst of catching up. */
const LONGEST_FRAME_MS = 1000;
const SHOW_EVERY_MS = 100;
/** Without a canvas, time moves nothing but a clock, and the frames between are left to taps. */
const CLOCK_BEAT_MS = 250;
const SAVE_EVERY_MS = 1000;

export interface Shown<T extends GameTypes> {
  view: T['view'];
  paused: boolean;
  timeFactor: TimeFactor;
  over: boolean;
}

export interface SoloRun<T extends GameTypes> extends RunHandle<T> {
  shown: StoreApi<Shown<T>>;
  file(): RunFile<T>;
  control(action: ClockAction): boolean;
  /** Lets time pass until the returned function is called. */
  startClock(): () => void;
}

/** The driver of play on this device: it gives a run the browser's clock, and saves it as it goes. */
export function driveSolo<T extends GameTypes>(
  rules: Rules<T>,
  opened: RunFile<T>,
  replayed: Run<T>,
  save: (file: RunFile<T>) => void,
): SoloRun<T> {
  const actions = [...opened.actions];
  const eventListeners = new Set<(event: T['event']) => void>();
  const frameListeners = new Set<(view: T['view'], gameMs: number) => void>();
  let run = replayed;
  let exactMs = run.nowMs;
  let lastFrameAt: number | undefined;
  let frame: number | undefined;
  let [shownMs, savedMs] = [run.nowMs, run.nowMs];
  let [shownState, savedState] = [run.state, run.state];

  const describe = (): Shown<T> => ({
    view: rules.view(run.state),
    paused: run.clock.paused,
    timeFactor: run.clock.factor,
    over: Boolean(run.outcome),
  });
  const shown = createStore(describe);
  const file = (): RunFile<T> => ({
    ...opened,
    actions: [...actions],
    clockMs: run.nowMs,
    ...(run.outcome && { outcome: run.outcome }),
  });

  function take(step: RunStep<T>, acted: boolean): void {
    run = step.run;
    const urgent = acted || Boolean(run.outcome);
    if (urgent || (run.state !== savedState && run.nowMs - savedMs >= SAVE_EVERY_MS)) {
      [savedMs, savedState] = [run.nowMs, run.state];
      save(file());
    }
    if (urgent || (run.state !== shownState && run.nowMs - shownMs >= SHOW_EVERY_MS)) {
      [shownMs, shownState] = [run.nowMs, run.state];
      shown.setState(describe());
    }
    for (const event of step.events) for (const listener of eventListeners) listener(event);
  }

  function catchUp(): void {
    if (lastFrameAt === undefined) return;
    const now = performance.now();
    const elapsed = Math.min(now - lastFrameAt, LONGEST_FRAME_MS);
    lastFrameAt = now;
    if (run.clock.paused || run.outcome) return;
    exactMs += elapsed;
    take(advanceRun(rules, run, Math.floor(exactMs)), false);
  }

  function paintSoon(): void {
    frame ??= requestAnimationFrame(() => {
      frame = undefined;
      if (lastFrameAt === undefined || frameListeners.size === 0) return;
      paintSoon();
      catchUp();
      const view = rules.view(run.state);
      for (const listener of frameListeners) listener(view, gameTimeAt(run.clock, run.nowMs));
    });
  }

  function apply(action: T['action'] | ClockAction): boolean {
    catchUp();
    const timed = { at: run.nowMs, action };
    const applied = applyAction(rules, run, timed);
    if (!applied.ok) return false;
    actions.push(timed);
    take(applied.value, true);
    return true;
  }

  return {
    shown,
    file,
    act: (action) => lastFrameAt !== undefined && apply(action),
    control: apply,
    pause: () => void apply({ type: 'pause' }),
    onEvent: (listener) => subscribe(eventListeners, listener),
    onFrame(listener) {
      paintSoon();
      return subscribe(frameListeners, listener);
    },
    startClock() {
      lastFrameAt = performance.now();
      const beat = setInterval(() => document.hidden || catchUp(), CLOCK_BEAT_MS);
      paintSoon();
      return () => {
        clearInterval(beat);
        lastFrameAt = undefined;
      };
    },
  };
}
