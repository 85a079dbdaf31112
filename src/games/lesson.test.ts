import { describe, expect, test } from 'vitest';
import { seedFrom } from '#core/random.ts';
import { answerBank } from '#decks/answer-bank.ts';
import { checkContent } from './check-run.ts';
import { playBot } from './play-bot.ts';
import { gameById, GAMES } from './registry.ts';
import { DECK_OPTIONS, sampleDeck } from './testing/decks.ts';

const FEWEST = { 'this-or-that': 10, whenabouts: 5, oddyssey: 8, 'tower-defense': 4 };
const firstIds = (count) => new Set(sampleDeck(count).items.map(({ id }) => id));

describe.for(GAMES.map(({ rules }) => rules.id))('the lesson of %s', (id) => {
  const game = gameById(id);
  const { content } = game.fromDeck(sampleDeck());
  const play = (on, accuracy) =>
    playBot(game, { content: on, options: DECK_OPTIONS[id], seed: seedFrom('lesson') }, { accuracy, paceMs: 2000 });

  test('asks only what was kept, and refuses too few', () => {
    const kept = game.lesson.only(content, firstIds(FEWEST[id]));
    expect(checkContent(game, kept).ok).toBe(true);
    expect(new Set(game.lesson.questions(kept).map((question) => question.id))).toEqual(firstIds(FEWEST[id]));
    expect(new Set(play(kept, 1).outcome.items.map((item) => item.id))).toEqual(firstIds(FEWEST[id]));
    expect(game.lesson.only(content, firstIds(FEWEST[id] - 1))).toBeUndefined();
  });

  test('names a wrong answer for each wrong verdict', () => {
    const { run, outcome } = play(content, 0.3);
    const misses = game.lesson.misses(run.state);
    const answers = new Map(game.lesson.questions(content).map((question) => [question.id, question.answer]));
    expect(misses.length).toBeGreaterThan(0);
    expect(misses.map((miss) => miss.id)).toEqual(
      outcome.items.filter(({ verdict }) => verdict === 'wrong').map((item) => item.id),
    );
    for (const miss of misses) expect(miss.given).not.toEqual(answers.get(miss.id));
  });

  test('a live run that is cut short shows the key of nothing unanswered', () => {
    const { rules } = game;
    const view = rules.view(rules.stop(rules.start(content, DECK_OPTIONS[id], seedFrom('lesson'))));
    expect(JSON.stringify(rules.withoutReview?.(view) ?? view)).not.toMatch(/"(keep|truth|odd|key|rightAnswer)":/);
  });
});

test("unticking one of a prompt's two answers does not make it a wrong one", () => {
  const { lesson, fromDeck } = gameById('tower-defense');
  const deck = sampleDeck(6);
  deck.items.push({ id: 'twin', prompt: 'prompt 0', answer: 'answer 1' });
  const { items } = lesson.only(fromDeck(deck).content, firstIds(6)).deck;
  expect(answerBank(items, 80).countWrong(items[0], 9)).toBe(4);
});
