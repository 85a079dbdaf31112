import { ok, refuse } from '#core/result.ts';
import { builtInDecks, contentsOfFit } from '../built-in-decks.ts';
import type { Game, Simulation } from '../game.ts';
import { bot } from './bot.ts';
import { fromDeck } from './fit.ts';
import { lesson } from './lesson.ts';
import { LEVELS } from './numbers.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';
import type { TowerDefense } from './types.ts';

const DEFAULT_DECK = 'world-capitals';

const simulation: Simulation<TowerDefense> = {
  prepare(source, request) {
    const level = LEVELS.find((number) => String(number) === (request.level ?? '1'));
    if (!level) return refuse('no_such_level', `Tower Defense has levels 1, 2 and 3, not "${request.level}".`);
    const deck = request.deck ?? builtInDecks(source).find(({ id }) => id === DEFAULT_DECK);
    if (!deck) return refuse('no_such_deck', `The built-in deck "${DEFAULT_DECK}" is missing.`);
    const contents = contentsOfFit(fromDeck(deck));
    return contents.ok ? ok({ contents: contents.value, options: { level, relaxed: request.relaxed } }) : contents;
  },

  report(outcomes) {
    const lostOnWave: Record<number, number> = {};
    for (const { summary } of outcomes) {
      if (!summary.won) lostOnWave[summary.wave] = (lostOnWave[summary.wave] ?? 0) + 1;
    }
    return { wins: outcomes.filter(({ summary }) => summary.won).length, lostOnWave };
  },
};

export const towerDefense: Game<TowerDefense> = {
  rules,
  schemas,
  fromDeck,
  lesson,
  answerType: 'answer',
  bot,
  simulation,
};
