import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advanceRun, applyAction, gameTimeAt, replayRun, startRun } from '#core/driver.ts';
import { canonicalJson } from '#core/hash.ts';
import { seedFrom } from '#core/random.ts';
import { playBot } from '../play-bot.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (value === null || typeof value !== 'object' || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/**
 * The laws that every game obeys. A case gives:
 * - `content` and `options`;
 * - `anyAction`, an arbitrary of well-formed actions, legal or not;
 * - `withOtherKeys(state)`, the same state with a different key for every unanswered question. Its view must not differ.
 */
export function describeLaws(game, name, { content, options, anyAction, withOtherKeys }) {
  const { rules, schemas } = game;
  deepFreeze(content);
  const anyMoves = fc.array(
    fc.record({
      waitMs: fc.nat(4000),
      action: fc.oneof(
        { weight: 12, arbitrary: anyAction },
        { weight: 1, arbitrary: fc.constantFrom({ type: 'pause' }, { type: 'extra-time', factor: 1.5 }) },
        { weight: 3, arbitrary: fc.constantFrom({ type: 'resume' }, { type: 'outage', forMs: 700 }) },
      ),
    }),
    { maxLength: 40, size: 'max' },
  );
  const anyDeal = fc.nat().map((number) => ({ content, options, seed: seedFrom(String(number)) }));
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 4217, numRuns: 30 });

  // States are frozen on the way, so a rule that changes its argument throws.
  function play(from, moves, visit = () => {}) {
    let run = from;
    const log = [];
    for (const { waitMs, action } of moves) {
      run = deepFreeze(advanceRun(rules, run, run.nowMs + waitMs).run);
      visit(run);
      const timed = { at: run.nowMs, action };
      const applied = applyAction(rules, run, timed);
      if (!applied.ok) continue;
      run = deepFreeze(applied.value.run);
      log.push(timed);
    }
    return { run, log };
  }

  describe(`the laws of ${rules.id}, ${name}`, () => {
    test('its content and options satisfy its schemas, which drop nothing', () => {
      expect(canonicalJson(schemas.content.parse(content))).toBe(canonicalJson(content));
      expect(schemas.options.parse(options)).toEqual(options);
    });

    test('equal input gives equal output, and refused actions leave no trace', () => {
      holds(anyDeal, anyMoves, (deal, moves) => {
        const { run, log } = play(startRun(rules, deal), moves);
        expect(replayRun(rules, deal, throughJson(log), run.nowMs).value).toEqual(run);
      });
    });

    test('state survives JSON', () => {
      holds(anyDeal, anyMoves, anyMoves, (deal, before, after) => {
        const { run } = play(startRun(rules, deal), before);
        expect(play(throughJson(run), after).run).toEqual(play(run, after).run);
      });
    });

    test('advancing in two steps equals advancing in one', () => {
      holds(anyDeal, anyMoves, fc.nat(40_000), fc.nat(40_000), (deal, moves, firstMs, secondMs) => {
        const { run } = play(startRun(rules, deal), moves.slice(0, 10));
        const first = advanceRun(rules, run, run.nowMs + firstMs);
        const second = advanceRun(rules, first.run, run.nowMs + firstMs + secondMs);
        const whole = advanceRun(rules, run, run.nowMs + firstMs + secondMs);
        expect(second.run.state).toEqual(whole.run.state);
        expect([...first.events, ...second.events]).toEqual(whole.events);
      });
    });

    test('a forecast from the view alone is what time brings, until it says that it needs the server', () => {
      holds(anyDeal, anyMoves, fc.array(fc.nat(9000), { minLength: 20, maxLength: 20 }), (deal, moves, waits) => {
        let { run } = play(startRun(rules, deal), moves.slice(0, 10));
        let view = throughJson(rules.view(run.state));
        for (const waitMs of waits) {
          if (run.outcome) return;
          const [fromMs, toMs] = [run.nowMs, run.nowMs + waitMs].map((ms) => gameTimeAt(run.clock, ms));
          const forecast = rules.forecast(deepFreeze(view), fromMs, toMs);
          const advanced = advanceRun(rules, run, run.nowMs + waitMs);
          run = advanced.run;
          view = throughJson(rules.view(run.state));
          const isExact = canonicalJson(forecast.view) === canonicalJson(view) && !run.outcome;
          expect(forecast.needsServer).toBe(!isExact);
          expect(isExact ? forecast.events : advanced.events).toEqual(advanced.events);
        }
      });
    });

    test('a 30 Hz and a 144 Hz screen give the same run for the same actions', () => {
      const deal = { content, options, seed: seedFrom('frames') };
      const { actions, run: expected } = playBot(game, deal, { accuracy: 0.7, paceMs: 1700 });
      for (const frameMs of [33, 7]) {
        let run = startRun(rules, deal);
        const showFramesUntil = (ms) => {
          while (!run.outcome && run.nowMs + frameMs < ms) run = advanceRun(rules, run, run.nowMs + frameMs).run;
        };
        for (const timed of actions) {
          showFramesUntil(timed.at);
          run = applyAction(rules, run, timed).value.run;
        }
        showFramesUntil(Infinity);
        expect(run.outcome).toEqual(expected.outcome);
      }
    });

    test('no view holds the seed or an unanswered key', () => {
      holds(anyDeal, anyMoves, (deal, moves) => {
        play(startRun(rules, deal), moves, ({ state, outcome }) => {
          if (outcome) return;
          const altered = withOtherKeys(state);
          expect(altered).not.toEqual(state);
          expect(rules.view(altered)).toEqual(rules.view(state));
          expect(JSON.stringify(rules.view(state))).not.toContain(deal.seed);
        });
      });
    });

    test('every run ends, when left alone and when ended early, and then takes no action', () => {
      holds(anyDeal, anyMoves, anyAction, (deal, moves, late) => {
        const { run } = play(startRun(rules, deal), [...moves, { waitMs: 0, action: { type: 'resume' } }]);
        expect(advanceRun(rules, run, run.nowMs + 3 * rules.limits.gameMs).run.outcome).toBeDefined();
        const ended = play(run, [{ waitMs: 0, action: { type: 'end' } }]).run;
        expect(ended.outcome).toBeDefined();
        expect(applyAction(rules, ended, { at: ended.nowMs, action: late }).code).toBe('run_is_over');
      });
    });

    test('a run can be stopped anywhere, and then has what it had so far', () => {
      const figuresOf = ({ score, items }) => [score, items.map(({ verdict }) => verdict)];
      holds(anyDeal, anyMoves, (deal, moves) => {
        const { state } = play(startRun(rules, deal), moves).run;
        const outcome = rules.outcome(rules.stop(state));
        expect(figuresOf(rules.soFar?.(state) ?? outcome)).toEqual(figuresOf(outcome));
      });
    });

    test('a bot that knows everything is never wrong, and its actions satisfy the schema', () => {
      const deal = { content, options, seed: seedFrom('knows') };
      const { outcome, actions } = playBot(game, deal, { accuracy: 1, paceMs: 2000 });
      expect(new Set(outcome.items.map(({ verdict }) => verdict))).toEqual(new Set(['right']));
      for (const { action } of actions) expect(schemas.action.parse(action)).toEqual(action);
    });
  });
}
