import { useSettings } from '../storage/settings.ts';
import { melody, playTones, type Tone } from './sound.ts';

/** Milliseconds on, off, on and so forth. */
export type Buzz = number | number[];

let motor = (buzz: Buzz): void => {
  // Chromium logs an error for a vibration before the first touch.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
};

/** The phone app has a better one than the browser's. */
export function replaceMotor(better: (buzz: Buzz) => void): void {
  motor = better;
}

export function vibrate(buzz: Buzz): void {
  if (useSettings.getState().haptics) motor(buzz);
}

const CUES = {
  tap: { tones: [{ hz: 520, ms: 50, gain: 0.08 }], buzz: 6 },
  tick: { tones: [{ hz: 1500, ms: 18, gain: 0.03, wave: 'square' }], buzz: 3 },
  count: { tones: [{ hz: 440, ms: 140 }], buzz: 10 },
  go: { tones: [{ hz: 880, ms: 320 }], buzz: 30 },
  right: { tones: melody([659, 988], 70), buzz: 14 },
  wrong: { tones: [{ hz: 200, toHz: 110, ms: 260, wave: 'sawtooth', gain: 0.09 }], buzz: [45, 40, 45] },
  power: { tones: [{ hz: 330, toHz: 1320, ms: 220, wave: 'sine' }], buzz: 18 },
  whoosh: { tones: [{ hz: 2400, toHz: 400, ms: 160, wave: 'noise', gain: 0.1 }], buzz: 8 },
  win: { tones: melody([523, 659, 784, 1047, 784, 1047], 105), buzz: [30, 50, 30, 50, 90] },
  over: { tones: melody([494, 415, 330], 150), buzz: 70 },
} satisfies Record<string, { tones: Tone[]; buzz: Buzz }>;

const HIGHEST_LIFT = 12;

/** The sound and haptics that all games share. `lift` raises the pitch by semitones, as a streak grows. */
export function cue(name: keyof typeof CUES, lift = 0): void {
  const ratio = 2 ** (Math.min(lift, HIGHEST_LIFT) / 12);
  playTones(CUES[name].tones, ratio);
  vibrate(CUES[name].buzz);
}
