import { setImmediate } from 'node:timers/promises';
import { progressRoutes } from '#api/progress.ts';
import { chunks } from '#core/lists.ts';
import { ok } from '#core/result.ts';
import { afterCommit, type Trx } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { awardEvents } from './events.ts';
import { foldPlayer, foldPlayers, PLAYERS_AT_A_TIME, playersBehind, readProgress, type Fold } from './fold.ts';
import { framesOf } from './frames.ts';

/** In a rush of uploads the rest wait their turn, and are then folded once for all that they sent. */
const PLAYERS_A_SECOND = 40;

export const progress: Feature = (services) => {
  const { db, hooks, serve, sweep } = services;
  /** The cursors make up for losing it. */
  const waiting = new Map<string, Fold>();
  const mark = (playerId: string, fold: Fold): void =>
    void waiting.set(playerId, { ...waiting.get(playerId), ...fold });
  const markOnCommit = (trx: Trx, playerIds: readonly string[], fold: Fold = {}): void =>
    afterCommit(trx, () => playerIds.forEach((playerId) => mark(playerId, fold)));
  async function catchUp(playerId: string, fold: Fold): Promise<void> {
    if (!(await foldPlayer(services, playerId, fold))) mark(playerId, { isResumed: true });
  }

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
      { withFacts: true },
    );
  });
  hooks.reviewsKept.push(async (trx, playerId) => markOnCommit(trx, [playerId]));
  hooks.friendshipMade.push(async (trx, playerIds) => markOnCommit(trx, playerIds, { withFacts: true }));

  sweep('every second', async () => {
    for (const some of chunks([...waiting.keys()].slice(0, PLAYERS_A_SECOND), PLAYERS_AT_A_TIME)) {
      const folds = some.map((playerId): [string, Fold] => [playerId, waiting.get(playerId) ?? {}]);
      for (const playerId of some) waiting.delete(playerId);
      for (const playerId of await foldPlayers(services, folds)) await catchUp(playerId, { isResumed: true });
      await setImmediate();
    }
  });
  sweep('every minute', () => awardEvents(services));
  sweep('hourly', async () =>
    (await playersBehind(db)).forEach((playerId) => mark(playerId, { withFacts: true, isResumed: true })),
  );

  serve(progressRoutes, {
    async 'GET /api/progress'({ caller }) {
      await catchUp(caller.id, { withFacts: true });
      const { earned, ...rest } = await readProgress(db, caller.id);
      return ok({ ...rest, earned: Object.keys(earned) });
    },
    'POST /api/progress/frames': async ({ body }) => ok({ frames: await framesOf(db, body.ids) }),
  });
};
