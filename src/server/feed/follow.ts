import { chunks } from '#core/lists.ts';
import { ALL_TIME } from '../boards/keys.ts';
import { afterCommit, type Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tell } from '../news/tell.ts';
import { readersOf, tellReaders } from './readers.ts';

const AT_A_TIME = 200;

type KeptRun = { playerId: string; at: number };

/** The players for whom one of these runs is a best. */
async function withNewBest(db: Database, runs: readonly KeptRun[]): Promise<string[]> {
  const bests = await db
    .selectFrom('players')
    .select('id')
    .where('id', 'in', [...new Set(runs.map(({ playerId }) => playerId))])
    .where(({ exists, selectFrom }) =>
      exists(selectFrom('friendships').select('otherId').whereRef('playerId', '=', 'id')),
    )
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('boardBests')
          .select('at')
          .whereRef('playerId', '=', 'id')
          .where('week', '=', ALL_TIME)
          .where('at', 'in', [...new Set(runs.map(({ at }) => at))]),
      ),
    )
    .execute();
  return bests.map(({ id }) => id);
}

/** Tells friends of bests and achievements once a second, so that no run waits. */
export function followPlayers({ db, bus, hooks, sweep }: Services): void {
  const runs: KeptRun[] = [];
  const achievers: string[] = [];

  hooks.runsFollowed.push(async (trx, playerId, ranked) => {
    for (const { record, isBuiltIn } of ranked)
      if (isBuiltIn) afterCommit(trx, () => runs.push({ playerId, at: record.startedAt }));
  });
  hooks.achievementEarned.push(async (trx, { playerId }) => afterCommit(trx, () => achievers.push(playerId)));
  hooks.playerLeaving.push((trx, playerId) => tellReaders(bus, trx, [playerId]));

  sweep('every second', async () => {
    const active = achievers.splice(0);
    for (const some of chunks(runs.splice(0), AT_A_TIME)) active.push(...(await withNewBest(db, some)));
    const readers = new Set<string>();
    for (const some of chunks([...new Set(active)], AT_A_TIME))
      for (const id of await readersOf(db, some)) readers.add(id);
    for (const id of readers) tell(bus, id, { type: 'feed' });
  });
}
