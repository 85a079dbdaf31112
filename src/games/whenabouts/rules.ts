import { DAY_MS } from '#core/calendar.ts';
import { MONTHS_IN_YEAR } from '#core/history-date.ts';
import { sum } from '#core/lists.ts';
import { ok, refuse } from '#core/result.ts';
import type { Rules, Verdict } from '#core/rules.ts';
import { dealDeck, dealPuzzle } from './deal.ts';
import { place } from './score.ts';
import type { Card, Placement, State, Whenabouts } from './types.ts';

/** The game is untimed. This only bounds a run that is left on a screen for a month. */
const LONGEST_RUN_MS = 30 * DAY_MS;

export function openCard({ cards, placements, stopped }: State): Card | undefined {
  return stopped ? undefined : cards[placements.length];
}

function scoreOf({ placements }: State): number {
  return sum(placements.map(({ points }) => points));
}

function verdictOf(placement: Placement | undefined): Verdict {
  if (!placement) return 'skipped';
  return placement.grade === 'great' ? 'right' : 'wrong';
}

export const rules: Rules<Whenabouts> = {
  id: 'whenabouts',
  rulesVersion: 1,
  limits: { actions: 200, gameMs: LONGEST_RUN_MS },

  start(content, options, seed) {
    const dealt = 'puzzle' in content ? dealPuzzle(content.puzzle) : dealDeck(content.deck, options, seed);
    return { ...dealt, mode: options.mode, placements: [], stopped: false };
  },

  advance: (state) => ({ state, events: [] }),

  act(state, { card, year, month }) {
    const open = openCard(state);
    if (!open || card !== state.placements.length) return refuse('not_the_open_card');
    if (year === 0 || month < 1 || month > MONTHS_IN_YEAR) return refuse('no_such_date');
    if (year < state.ruler.firstYear || year > state.ruler.lastYear) return refuse('off_the_ruler');
    const placements = [...state.placements, place({ year, month }, open.truth.date, open.tier)];
    return ok({ state: { ...state, placements }, events: [{ type: 'placed', card }] });
  },

  stop: (state) => ({ ...state, stopped: true }),

  view(state) {
    const open = openCard(state);
    const turned = open ? state.cards.slice(0, state.placements.length) : state.cards;
    return {
      ruler: state.ruler,
      score: scoreOf(state),
      revealed: turned.map(({ face, truth }, index) => ({ face, truth, placement: state.placements[index] })),
      open: open?.face,
    };
  },

  forecast: (view) => ({ view, events: [], needsServer: false }),

  withoutReview: (view) => ({ ...view, revealed: view.revealed.filter(({ placement }) => placement) }),

  outcome(state) {
    if (openCard(state)) return undefined;
    const score = scoreOf(state);
    const perfect = state.placements.filter((placement) => placement.perfect).length;
    return {
      score,
      rank: [score, perfect],
      division: [state.mode],
      items: state.cards.map(({ id }, index) => ({ id, verdict: verdictOf(state.placements[index]) })),
      summary: { perfect },
    };
  },
};
