import type { Difficulty, Mode, Ramp } from './types.ts';

interface ModeNumbers {
  clockMs?: number;
  lives?: number;
  skips?: number;
  hints: number;
  powerCards: boolean;
}

export const MODE_NUMBERS: Record<Mode, ModeNumbers> = {
  standard: { clockMs: 60_000, hints: 0, powerCards: true },
  casual: { clockMs: 90_000, hints: 3, powerCards: true },
  expert: { clockMs: 30_000, hints: 0, powerCards: false },
  endless: { lives: 3, skips: 3, hints: 0, powerCards: true },
};

export const OPTION_COUNT = 4;
/** Ruling out stops here, so that a question is never answered for the player. */
export const FEWEST_OPTIONS = 2;
export const WRONG_COSTS_MS = 3000;
export const SKIP_COSTS_MS = 1000;
export const ENDLESS_QUESTIONS = 500;

const USUAL_RAMP: Ramp = { medium: 4, hard: 8, expert: 13 };
/** The streak at which the combo becomes ×2, ×3, ×4 and ×5. */
const COMBO_STEPS = [3, 5, 7, 10] as const;

export function comboFor(streak: number): number {
  return 2 + COMBO_STEPS.findLastIndex((step) => streak >= step);
}

export function difficultyAt(number: number, ramp: Ramp = USUAL_RAMP): Difficulty {
  if (number >= ramp.expert) return 'expert';
  if (number >= ramp.hard) return 'hard';
  return number >= ramp.medium ? 'medium' : 'easy';
}
