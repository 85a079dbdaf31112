import { setImmediate } from 'node:timers/promises';
import { progressRoutes } from '#api/progress.ts';
import { ok } from '#core/result.ts';
import { afterCommit, type Trx } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { awardEvents } from './events.ts';
import { foldPlayer, playersBehind, readProgress } from './fold.ts';

/** In a rush of uploads the rest wait their turn, and are then folded once for all that they sent. */
const PLAYERS_A_SECOND = 40;

export const progress: Feature = (services) => {
  const { db, hooks, serve, sweep } = services;
  /** Who is waiting, and whether their friends or wins may have changed. The cursors make up for losing it. */
  const waiting = new Map<string, boolean>();
  const mark = (playerId: string, withFacts = false): void =>
    void waiting.set(playerId, withFacts || Boolean(waiting.get(playerId)));
  const markOnCommit = (trx: Trx, playerIds: readonly string[], withFacts = false): void =>
    afterCommit(trx, () => playerIds.forEach((playerId) => mark(playerId, withFacts)));

  hooks.runKept.push(async (trx, { playerId, record: { origin } }) => {
    markOnCommit(trx, [playerId]);
    if (origin?.kind !== 'challenge') return;
    const winners = await trx
      .selectFrom('challengeRuns')
      .select('playerId')
      .where((where) => where.and({ challengeId: origin.id, verdict: 'won' }))
      .execute();
    markOnCommit(
      trx,
      winners.map((winner) => winner.playerId),
      true,
    );
  });
  hooks.reviewsKept.push(async (trx, playerId) => markOnCommit(trx, [playerId]));
  hooks.friendshipMade.push(async (trx, playerIds) => markOnCommit(trx, playerIds, true));

  sweep('every second', async () => {
    for (const [playerId, withFacts] of [...waiting].slice(0, PLAYERS_A_SECOND)) {
      waiting.delete(playerId);
      await foldPlayer(services, playerId, withFacts);
      await setImmediate();
    }
  });
  sweep('every minute', () => awardEvents(services));
  sweep('hourly', async () => (await playersBehind(db)).forEach((playerId) => mark(playerId, true)));

  serve(progressRoutes, {
    async 'GET /api/progress'({ caller }) {
      await foldPlayer(services, caller.id, true);
      const { earned, ...rest } = await readProgress(db, caller.id);
      return ok({ ...rest, earned: Object.keys(earned) });
    },
  });
};
