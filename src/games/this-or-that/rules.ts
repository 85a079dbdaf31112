import { itemAt } from '#core/lists.ts';
import { ok, refuse } from '#core/result.ts';
import type { Rules, Verdict } from '#core/rules.ts';
import { deal, dealHand, limitMsOf } from './deal.ts';
import { LIMIT_MS, POINTS } from './numbers.ts';
import { breakdownOf, pointsFor } from './score.ts';
import type { ReviewedCard, State, Swipe, ThisOrThat } from './types.ts';

const VISIBLE_CARDS = 2;

function verdictOf(swipe: Swipe | undefined): Verdict {
  if (!swipe) return 'skipped';
  return swipe.right ? 'right' : 'wrong';
}

function reviewOf({ cards, swipes }: State): ReviewedCard[] {
  return cards.map((card, index) => ({ ...card, swipe: swipes[index], verdict: verdictOf(swipes[index]) }));
}

export const rules: Rules<ThisOrThat> = {
  id: 'this-or-that',
  rulesVersion: 1,
  limits: { actions: 1000, gameMs: LIMIT_MS.expert },

  start: (content, { seen = [], hand }, seed) => ({
    levelId: content.subject.id,
    ...('difficulty' in content && { difficulty: content.difficulty, task: content.job.description }),
    cards: hand ? dealHand(content, hand, seed) : deal(content, seen, seed),
    swipes: [],
    limitMs: limitMsOf(content),
    nowMs: 0,
    onTopSinceMs: 0,
    score: 0,
    streak: 0,
  }),

  advance(state, toMs) {
    if (state.ending || toMs <= state.nowMs) return { state, events: [] };
    if (toMs < state.limitMs) return { state: { ...state, nowMs: toMs }, events: [] };
    return { state: { ...state, nowMs: state.limitMs, ending: 'out-of-time' }, events: [{ type: 'out-of-time' }] };
  },

  act(state, { card, choice }) {
    if (state.ending) return refuse('run_is_over');
    if (card !== state.swipes.length) return refuse('not_on_top');
    const { keep, face } = itemAt(state.cards, card);
    const right = keep === (choice === 'keep');
    const streak = right ? state.streak + 1 : 0;
    const change = right ? pointsFor(state.nowMs - state.onTopSinceMs, streak) : -POINTS.wrong;
    const score = Math.max(0, state.score + change);
    const swipe = { choice, right, points: score - state.score };
    const next: State = { ...state, swipes: [...state.swipes, swipe], score, streak, onTopSinceMs: state.nowMs };
    if (next.swipes.length === next.cards.length) next.ending = 'cleared';
    return ok({ state: next, events: [{ type: 'swiped', card, face, streak, ...swipe }] });
  },

  stop: (state) => (state.ending ? state : { ...state, ending: 'stopped' }),

  view(state) {
    const { task, cards, swipes, score, streak, limitMs, nowMs, ending } = state;
    const top = swipes.length;
    return {
      task,
      stack: cards.slice(top, top + VISIBLE_CARDS).map(({ face }, depth) => ({ index: top + depth, face })),
      swipes,
      cardCount: cards.length,
      score,
      streak,
      leftMs: limitMs - nowMs,
      limitMs,
      ...(ending && { review: { ending, breakdown: breakdownOf(state), cards: reviewOf(state) } }),
    };
  },

  forecast(view, _fromMs, toMs) {
    const leftMs = Math.max(0, view.limitMs - toMs);
    return { view: { ...view, leftMs }, events: [], needsServer: leftMs === 0 };
  },

  withoutReview: (view) => (view.review ? { ...view, review: { ...view.review, cards: [] } } : view),

  outcome(state) {
    const { levelId, difficulty, cards, swipes, ending } = state;
    if (!ending) return undefined;
    const { perfectBonus, timeBonus } = breakdownOf(state);
    const score = state.score + perfectBonus + timeBonus;
    const right = swipes.filter((swipe) => swipe.right).length;
    const accuracy = Math.round((100 * right) / cards.length);
    return {
      score,
      // Cards right come first, because the time bonus pays a blind, fast swiper well on a long level.
      rank: [right, score],
      division: [],
      items: reviewOf(state).map(({ id, verdict }) => ({ id, verdict })),
      summary: { levelId, accuracy, right, cardCount: cards.length, ...(difficulty && { difficulty }) },
    };
  },
};
