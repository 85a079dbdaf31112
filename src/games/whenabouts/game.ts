import { addDays, dayNumber, type LocalDate } from '#core/calendar.ts';
import { monthAt } from '#core/history-date.ts';
import { range } from '#core/lists.ts';
import { ok, refuse } from '#core/result.ts';
import { deckIdOf } from '#decks/deck.ts';
import type { ContentSource } from '../authoring.ts';
import { contentsOfFit } from '../built-in-decks.ts';
import type { Bot, BuiltIn, Game, Simulation } from '../game.ts';
import { bank } from './bank.ts';
import { check } from './check.ts';
import { fromDeck } from './fit.ts';
import { lesson } from './lesson.ts';
import { publish, publishedPuzzle, readPuzzles } from './publish.ts';
import { endsOf } from './ruler.ts';
import { openCard, rules } from './rules.ts';
import { contentFor, puzzleDateFor } from './schedule.ts';
import { schemas } from './schemas.ts';
import type { Options, Whenabouts } from './types.ts';

/** It knows a date exactly or not at all, and then points anywhere on the ruler. */
const bot: Bot<Whenabouts> = {
  blindAccuracy: 0,
  answer(state, accuracy, random) {
    const date = openCard(state)?.truth.date;
    if (!date) return undefined;
    const known = { year: date.year, month: date.month ?? state.ruler.start.month };
    const guess = random.chance(accuracy) ? known : monthAt(random.between(...endsOf(state.ruler)));
    return { type: 'guess', card: state.placements.length, ...guess };
  },
};

const simulation: Simulation<Whenabouts> = {
  prepare(source, { level, deck }) {
    const options: Options = { mode: 'free' };
    if (deck) {
      const contents = contentsOfFit(fromDeck(deck));
      return contents.ok ? ok({ contents: contents.value, options }) : contents;
    }
    const contents = readPuzzles(source)
      .filter(({ name }) => level === undefined || name === level)
      .map(({ name, value }) => contentFor(name, publishedPuzzle(value)));
    if (contents.length > 0) return ok({ contents, options });
    return refuse('no_such_level', `A level of Whenabouts is a puzzle's date, such as 2026-12-25, not "${level}".`);
  },
};

function builtIn(source: ContentSource, until: LocalDate): BuiltIn<Whenabouts>[] {
  const puzzles = new Map(readPuzzles(source).map(({ name, value }) => [name, publishedPuzzle(value)]));
  const authored = [...puzzles.keys()];
  const first = authored[0] ?? until;
  return range(dayNumber(until) - dayNumber(first) + 1).flatMap((day) => {
    const date = addDays(first, day);
    const puzzle = puzzles.get(puzzleDateFor(date, authored) ?? date);
    return puzzle ? { content: contentFor(date, puzzle) } : [];
  });
}

export const whenabouts: Game<Whenabouts> = {
  rules,
  schemas,
  fromDeck,
  lesson,
  answerType: 'guess',
  bot,
  simulation,
  authoring: { check, publish },
  bank,
  builtIn,
  // Nobody else's deal may use up a player's daily.
  whenShared: { mode: 'free' },
  standsOnBoards({ options, subject, localDate }) {
    if (options.mode === 'daily') return subject.id === localDate ? 'first' : 'never';
    // Free Play on a past puzzle changes no statistic.
    return deckIdOf(subject) ? 'best' : 'never';
  },
};
