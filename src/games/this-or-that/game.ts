import { ok, refuse } from '#core/result.ts';
import { contentsOfFit } from '../built-in-decks.ts';
import type { Game } from '../game.ts';
import { checkLevels } from './authoring/check.ts';
import { builtInLevels, publishLevels } from './authoring/publish.ts';
import { bank } from './bank.ts';
import { fromDeck } from './fit.ts';
import { lesson } from './lesson.ts';
import { UNLOCK_ACCURACY } from './numbers.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';
import type { ThisOrThat } from './types.ts';

export const thisOrThat: Game<ThisOrThat> = {
  rules,
  schemas,
  fromDeck,
  lesson,
  answerType: 'swipe',
  authoring: { check: checkLevels, publish: publishLevels },
  bank,
  builtIn: (source) => builtInLevels(source).map((content) => ({ content })),

  bot: {
    blindAccuracy: 1 / 2,
    answer({ cards, swipes }, accuracy, random) {
      const top = cards[swipes.length];
      return (
        top && { type: 'swipe', card: swipes.length, choice: top.keep === random.chance(accuracy) ? 'keep' : 'dump' }
      );
    },
  },

  simulation: {
    /** `--level` names a level, a topic, or a number in every topic. Without it the bots take all levels in turn. */
    prepare(source, { level, relaxed, deck }) {
      if (relaxed) return refuse('bad_option', 'This or That has no Relaxed mode.');
      if (deck && level !== undefined) return refuse('bad_option', 'A deck has no levels: give --level or --deck.');
      if (deck) {
        const fitted = contentsOfFit(fromDeck(deck));
        return fitted.ok ? ok({ contents: fitted.value, options: {} }) : fitted;
      }
      const contents = builtInLevels(source).filter(
        ({ subject: { id } }) => level === undefined || [id, ...id.split('/')].includes(level),
      );
      if (contents.length > 0) return ok({ contents, options: {} });
      return refuse('bad_option', '--level is a level (electrical/7), a topic (electrical) or a number from 1 to 10.');
    },
    report: (outcomes) => ({ passed: outcomes.filter(({ summary }) => summary.accuracy >= UNLOCK_ACCURACY).length }),
  },
};
