import { replayRun } from '#core/driver.ts';
import { deckIdOf } from '#decks/deck.ts';
import { dailyRunOf } from '#games/whenabouts/daily.ts';
import { rules } from '#games/whenabouts/rules.ts';
import { statisticsOf } from '#games/whenabouts/statistics.ts';
import type { Whenabouts } from '#games/whenabouts/types.ts';
import type { GameSharing } from '../share/game-sharing.ts';

const MARKS = {
  great: { colour: '#5fd68b', share: 1 },
  close: { colour: '#fcd34d', share: 0.75 },
  near: { colour: '#ffa05c', share: 0.5 },
  far: { colour: '#ff8585', share: 0.25 },
};

export const sharing: GameSharing<Whenabouts> = {
  card(run, runs, t) {
    const { subject, options, localDate, outcome } = run;
    const replayed = replayRun(rules, run, run.actions, run.clockMs);
    const until = runs.filter(({ startedAt }) => startedAt <= run.startedAt);
    return {
      colours: ['#4a1f45', '#220d24', '#f3c063'],
      isSerif: true,
      date: deckIdOf(subject) === undefined ? subject.id : undefined,
      streak:
        options.mode === 'daily' ? [t('figure.streak'), statisticsOf(until, localDate).streak.current] : undefined,
      figures: [[t('figure.perfect'), outcome.summary.perfect]],
      marks: replayed.ok ? replayed.value.state.placements.map(({ grade }) => MARKS[grade]) : undefined,
    };
  },

  // Free Play on a puzzle whose Daily is still to come would give its answers away.
  ownTry(subject, runs, today) {
    if (deckIdOf(subject) !== undefined) return undefined;
    const run = dailyRunOf(runs, subject.id);
    if (run) return { run };
    if (subject.id === today) return { path: '/whenabouts/daily' };
    return subject.id > today ? { opensOn: subject.id } : undefined;
  },
};
