import { range } from '#core/lists.ts';
import { ok, refuse } from '#core/result.ts';
import { contentsOfFit } from '../built-in-decks.ts';
import type { Game } from '../game.ts';
import { bank } from './bank.ts';
import { checkThemes } from './check.ts';
import { fromDeck } from './fit.ts';
import { lesson } from './lesson.ts';
import { modelWriting } from './model-writing.ts';
import { OPTION_COUNT } from './numbers.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';
import { publishThemes, readThemes, THEME_LANGUAGES, themeIn } from './themes.ts';
import { MODES, type Oddyssey } from './types.ts';

export const oddyssey: Game<Oddyssey> = {
  rules,
  schemas,
  fromDeck,
  lesson,
  answerType: 'pick',
  aidOf: (action) => (action.type === 'aid' ? action.aid : undefined),
  modelWriting,
  weeklyEvent: { options: { mode: 'standard' } },
  whenShared: { extraCard: undefined },
  authoring: { check: checkThemes, publish: publishThemes },
  bank,
  builtIn: (source) =>
    readThemes(source).flatMap(({ value }) =>
      THEME_LANGUAGES.map((language) => ({ content: themeIn(language, value), language })),
    ),

  bot: {
    blindAccuracy: 1 / OPTION_COUNT,
    answer: ({ serial, question: { odd } }, accuracy, random) => ({
      type: 'pick',
      serial,
      option: random.chance(accuracy) ? odd : random.pick(range(OPTION_COUNT).filter((option) => option !== odd)),
    }),
  },

  simulation: {
    /** `--level` names a mode or a theme. */
    prepare(source, { level = 'standard', relaxed, deck }) {
      if (relaxed) return refuse('bad_option', 'Oddyssey has no Relaxed mode; try --level casual.');
      const mode = MODES.find((name) => name === level);
      const themes = readThemes(source).map(({ value }) => value);
      const chosen = themes.filter(({ id }) => mode || id === level);
      if (chosen.length === 0)
        return refuse(
          'bad_option',
          `--level is a mode (${MODES.join(', ')}) or a theme (${themes.map(({ id }) => id).join(', ')}).`,
        );
      const contents = deck ? contentsOfFit(fromDeck(deck)) : ok(chosen.map((theme) => themeIn('en', theme)));
      return contents.ok ? ok({ contents: contents.value, options: { mode: mode ?? 'standard' } }) : contents;
    },
  },
};
