import { boardRoutes, type Place, type WeeklyPlace } from '#api/boards.ts';
import { DAY_MS, weekAt } from '#core/calendar.ts';
import { groupBy } from '#core/lists.ts';
import { ok, refuse } from '#core/result.ts';
import { gameById, rulesOf } from '#games/registry.ts';
import type { Feature } from '../feature.ts';
import { followBeforeReading } from '../runs/waiting.ts';
import { uncountPlayer } from './bests.ts';
import { followReviews } from './follow-reviews.ts';
import { followRuns } from './follow-runs.ts';
import { ALL_TIME, nameOf, WEEKLY_CARDS } from './keys.ts';
import { readBoard } from './read.ts';
import { livingStreaks } from './streaks.ts';
import { sweepWeeksBefore } from './sweep.ts';

export const boards: Feature = (services) => {
  const { db, catalogue, hooks, now, serve, settings, sweep } = services;
  hooks.runsFollowed.push((trx, playerId, runs) => followRuns(trx, playerId, runs, now()));
  hooks.reviewsKept.push((trx, playerId, entries) => followReviews(trx, playerId, entries, now()));
  hooks.playerLeaving.push(uncountPlayer);
  sweep('daily', () => sweepWeeksBefore(db, weekAt(now())));

  serve(boardRoutes, {
    'GET /api/boards'() {
      const subjects = [...groupBy(catalogue.entries(), ({ game }) => game)].map(
        ([game, entries]): [string, string[]] => [game, [...new Set(entries.map(({ subject }) => subject.id))]],
      );
      return ok({ friendsOnly: settings.SCHOOL_MODE, subjects: Object.fromEntries(subjects) });
    },

    async 'GET /api/boards/weekly'({ caller, query: { among } }) {
      if (among === 'everyone' && settings.SCHOOL_MODE) return refuse('school_mode');
      await followBeforeReading(services);
      const week = weekAt(now());
      const { top, own, players } = await readBoard[among](db, { week, board: WEEKLY_CARDS }, caller.id);
      const streaks = await livingStreaks(db, [caller.id, ...top.map(({ player }) => player.id)], now());
      const withStreak = (place: Place): WeeklyPlace => ({ ...place, streak: streaks.get(place.player.id) ?? 0 });
      return ok({ top: top.map(withStreak), own: own && withStreak(own), players, endsAt: (week + 7) * DAY_MS });
    },

    async 'GET /api/boards/games/:game'({ caller, params, query }) {
      const { scope, division, timeFactor, period, among, rulesVersion } = query;
      if (among === 'everyone' && settings.SCHOOL_MODE) return refuse('school_mode');
      const game = gameById(params.game);
      const rules = game && rulesOf(game, rulesVersion ?? game.rules.rulesVersion);
      if (!rules) return refuse('not_found');
      await followBeforeReading(services);
      const board = nameOf([rules.id, rules.rulesVersion, division, Number(timeFactor), scope]);
      return ok(await readBoard[among](db, { week: period === 'week' ? weekAt(now()) : ALL_TIME, board }, caller.id));
    },
  });
};
