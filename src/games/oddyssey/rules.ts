import { DAY_MS } from '#core/calendar.ts';
import { itemAt, range } from '#core/lists.ts';
import { randomFrom, resumeRandom } from '#core/random.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { countRight, UNRANKED, type Rules, type Step, type Verdict } from '#core/rules.ts';
import { deal, newDealer } from './deal.ts';
import {
  comboFor,
  ENDLESS_QUESTIONS,
  FEWEST_OPTIONS,
  MODE_NUMBERS,
  OPTION_COUNT,
  SKIP_COSTS_MS,
  WRONG_COSTS_MS,
} from './numbers.ts';
import { POWER_CARDS, type Aid, type Oddyssey, type Options, type Played, type State, type View } from './types.ts';

function cardsOf({ mode, shared, extraCard }: Options): Pick<State, 'cardsLeft' | 'hasExtraCard'> {
  const extra = extraCard && mode === 'casual' && !shared ? [extraCard] : [];
  return { cardsLeft: MODE_NUMBERS[mode].powerCards ? [...POWER_CARDS, ...extra] : [], hasExtraCard: extra.length > 0 };
}

/** Written out, since V8 spreads an object this large slowly, and a server does it for every answer. */
function copyOf(state: State): State {
  return {
    content: state.content,
    mode: state.mode,
    shared: state.shared,
    hasExtraCard: state.hasExtraCard,
    dealer: state.dealer,
    aidRandom: state.aidRandom,
    nowMs: state.nowMs,
    penaltyMs: state.penaltyMs,
    serial: state.serial,
    question: state.question,
    ruledOut: state.ruledOut,
    closed: state.closed,
    aids: state.aids,
    cardsLeft: state.cardsLeft,
    hintsLeft: state.hintsLeft,
    livesLost: state.livesLost,
    skips: state.skips,
    score: state.score,
    streak: state.streak,
    played: state.played,
    over: state.over,
  };
}

function clockLeftMs({ mode, nowMs, penaltyMs }: State): number {
  return Math.max(0, (MODE_NUMBERS[mode].clockMs ?? Infinity) - nowMs - penaltyMs);
}

function canRuleOut({ ruledOut }: State): boolean {
  return OPTION_COUNT - ruledOut.length > FEWEST_OPTIONS;
}

function hasEnded(state: State): boolean {
  const { lives } = MODE_NUMBERS[state.mode];
  return lives === undefined
    ? clockLeftMs(state) === 0
    : state.livesLost >= lives || state.played.length >= ENDLESS_QUESTIONS;
}

/** Closes the open question with a pick, or with a skip if there is none, and deals the next. */
function close(before: State, pick?: number): Step<Oddyssey> {
  const { question, aids, mode } = before;
  const { clockMs, lives } = MODE_NUMBERS[mode];
  let verdict: Verdict = 'skipped';
  if (pick !== undefined) verdict = pick === question.odd ? 'right' : 'wrong';
  const streak = verdict === 'right' ? before.streak + 1 : 0;
  const points = verdict === 'right' ? (aids.includes('double') ? 2 : 1) * comboFor(streak) : 0;
  const punished = verdict === 'wrong' && !aids.includes('keep');
  const costMs = (punished ? WRONG_COSTS_MS : 0) + (verdict === 'skipped' ? SKIP_COSTS_MS : 0);
  const penaltyMs = clockMs === undefined ? 0 : costMs;
  const lostLife = punished && lives !== undefined;
  const played: Played = { number: before.played.length + 1, question, verdict, aids, points, streak };
  if (pick !== undefined) played.pick = pick;

  const state = copyOf(before);
  state.score += points;
  state.streak = streak;
  state.penaltyMs += penaltyMs;
  state.livesLost += Number(lostLife);
  state.skips += Number(verdict === 'skipped');
  state.played = before.played.concat([played]);
  if (hasEnded(state)) state.over = state.closed = true;
  else {
    const dealt = deal(state.content, state.dealer, played.number + 1);
    state.question = dealt.question;
    state.dealer = dealt.dealer;
    state.serial++;
    state.ruledOut = [];
    state.aids = [];
  }
  return { state, events: [{ type: 'played', played, penaltyMs, lostLife }] };
}

function swap(state: State): State {
  const { content, dealer, shared, question } = state;
  // A shared deal must go on as if nothing was swapped, so it borrows from the far end of the queue and forgets it.
  const farEndFirst = [...dealer.queue.slice(0, dealer.fresh).toReversed(), ...dealer.queue.slice(dealer.fresh)];
  const source = shared ? { ...dealer, queue: farEndFirst, random: state.aidRandom } : dealer;
  const dealt = deal(content, source, state.played.length + 1, question.difficulty);
  const streams = shared ? { aidRandom: dealt.dealer.random } : { dealer: dealt.dealer };
  return { ...state, ...streams, question: dealt.question, serial: state.serial + 1, ruledOut: [] };
}

function applyAid(before: State, aid: Aid): Result<Step<Oddyssey>> {
  if (aid === 'hint' ? before.hintsLeft === 0 : !before.cardsLeft.includes(aid)) return refuse('none_left');
  if ((aid === 'double' || aid === 'keep') && before.aids.includes(aid)) return refuse('already_in_force');
  const spent = before.cardsLeft.findIndex((card) => card === aid);
  const state: State = {
    ...before,
    aids: [...before.aids, aid],
    cardsLeft: before.cardsLeft.filter((_, index) => index !== spent),
    hintsLeft: before.hintsLeft - Number(aid === 'hint'),
  };
  if (aid !== 'hint' && aid !== 'remove')
    return ok({ state: aid === 'swap' ? swap(state) : state, events: [{ type: 'aid', aid }] });
  if (!canRuleOut(state)) return refuse('too_few_options');
  const random = resumeRandom(state.aidRandom);
  const option = random.pick(
    range(OPTION_COUNT).filter((index) => index !== state.question.odd && !state.ruledOut.includes(index)),
  );
  return ok({
    state: { ...state, ruledOut: [...state.ruledOut, option], aidRandom: random.save() },
    events: [{ type: 'aid', aid, ruledOut: itemAt(state.question.options, option) }],
  });
}

function reviewOf({ played, question, aids, streak, closed }: State): Played[] {
  return closed
    ? played
    : [...played, { number: played.length + 1, question, verdict: 'skipped', aids, points: 0, streak }];
}

function view(state: State): View {
  const { content, mode, score, streak, serial, ruledOut, aids, cardsLeft, hintsLeft, played } = state;
  const { clockMs, lives, skips } = MODE_NUMBERS[mode];
  const { prompt, difficulty, options, byModel } = state.question;
  return {
    mode,
    accent: 'deck' in content ? undefined : content.accent,
    languages:
      'deck' in content
        ? { text: content.deck.promptLanguage, pairedWith: content.deck.answerLanguage }
        : { text: content.language },
    clock: clockMs === undefined ? undefined : { leftMs: clockLeftMs(state), totalMs: clockMs },
    livesLeft: lives === undefined ? undefined : lives - state.livesLost,
    skipsLeft: skips === undefined ? undefined : skips - state.skips,
    score,
    streak,
    combo: comboFor(streak),
    number: played.length + Number(!state.closed),
    serial,
    question: byModel ? { prompt, difficulty, options, byModel } : { prompt, difficulty, options },
    ruledOut,
    aids,
    cardsLeft,
    hintsLeft,
    canRuleOut: canRuleOut(state),
    last: played.at(-1),
    review: state.over ? reviewOf(state) : undefined,
  };
}

export const rules: Rules<Oddyssey> = {
  id: 'oddyssey',
  rulesVersion: 1,
  limits: { actions: 3000, gameMs: DAY_MS },

  start: (content, { mode, seen = [], shared = false, extraCard }, seed) => ({
    content,
    mode,
    shared,
    ...deal(content, newDealer(content, shared ? [] : seen, seed), 1),
    aidRandom: randomFrom(seed, 'aids').save(),
    nowMs: 0,
    penaltyMs: 0,
    serial: 1,
    closed: false,
    ruledOut: [],
    aids: [],
    ...cardsOf({ mode, shared, extraCard }),
    hintsLeft: MODE_NUMBERS[mode].hints,
    livesLost: 0,
    skips: 0,
    score: 0,
    streak: 0,
    played: [],
    over: false,
  }),

  advance(before, toMs) {
    if (before.over || MODE_NUMBERS[before.mode].clockMs === undefined) return { state: before, events: [] };
    const state = copyOf(before);
    state.nowMs = Math.min(toMs, before.nowMs + clockLeftMs(before));
    state.over = hasEnded(state);
    return { state, events: [] };
  },

  act(state, action) {
    if (state.over) return refuse('run_is_over');
    if (action.serial !== state.serial) return refuse('stale_question');
    if (action.type === 'aid') return applyAid(state, action.aid);
    if (action.type === 'skip')
      return state.skips === MODE_NUMBERS[state.mode].skips ? refuse('none_left') : ok(close(state));
    const isOffered = action.option in state.question.options && !state.ruledOut.includes(action.option);
    return isOffered ? ok(close(state, action.option)) : refuse('no_such_option');
  },

  stop(before) {
    const state = copyOf(before);
    state.over = true;
    return state;
  },

  view,

  forecast(shown, fromMs, toMs) {
    if (!shown.clock) return { view: shown, events: [], needsServer: false };
    const leftMs = Math.max(0, shown.clock.leftMs - (toMs - fromMs));
    return { view: { ...shown, clock: { ...shown.clock, leftMs } }, events: [], needsServer: leftMs === 0 };
  },

  withoutReview: (shown) => ({ ...shown, review: undefined }),

  soFar: ({ score, played }) => ({ score, items: played }),

  outcome({ over, score, mode, played, hasExtraCard }) {
    if (!over) return undefined;
    const longestStreak = Math.max(0, ...played.map(({ streak }) => streak));
    return {
      score,
      rank: [score],
      division: hasExtraCard ? [mode, UNRANKED] : [mode],
      items: played.map(({ question, verdict }) => ({ id: question.id, verdict })),
      summary: {
        right: countRight(played),
        longestStreak,
        bestCombo: comboFor(longestStreak),
      },
    };
  },
};
