import { readText, writeText } from '../storage/local.ts';

const KEY = 'deckade-live-heard';

/** Enough to tell seats apart, and too little to take one. */
const markOf = (token: string): string => `${token.slice(0, 6)} `;

/** The time on the run's clock when the seat last heard from the server. It outlives the page. */
export function readLastHeard(token: string): number | undefined {
  const stored = readText(KEY);
  const runMs = stored?.startsWith(markOf(token)) ? Number(stored.slice(markOf(token).length)) : NaN;
  return Number.isSafeInteger(runMs) && runMs >= 0 ? runMs : undefined;
}

export function writeLastHeard(token: string, runMs: number): void {
  // If this fails, the server counts an absence from the last action.
  writeText(KEY, markOf(token) + runMs);
}
