import { PACE_BOUNDS_SECONDS } from '#api/figure-scales.ts';
import type { Overview } from '#api/figures.ts';
import { range, sum } from '#core/lists.ts';

interface Answering {
  /** How many answers fall in each bar of the histogram. */
  pace: number[];
  asked: number;
  /** From 0 to 1. Missing if nothing was asked. */
  accuracy?: number;
}

/** How fast and how well players answer in one game, or without one in all. */
export function answeringIn(games: Overview['games'], only = ''): Answering {
  const shown = games.filter(({ game }) => !only || game === only);
  const asked = sum(shown.map((game) => game.asked));
  return {
    pace: range(PACE_BOUNDS_SECONDS.length + 1).map((bar) => sum(shown.map(({ pace }) => pace[bar] ?? 0))),
    asked,
    accuracy: asked > 0 ? sum(shown.map(({ right }) => right)) / asked : undefined,
  };
}
