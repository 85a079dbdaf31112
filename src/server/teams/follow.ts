import { weekAt } from '#core/calendar.ts';
import { chunks } from '#core/lists.ts';
import { afterCommit } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { teamIdsOf } from './roster.ts';
import { catchUp, weekBoard } from './totals.ts';

const AT_A_TIME = 100;

/** Keeps the weekly sums in step with what members answer, a few seconds later, so that no run waits for a team. */
export function followCards({ db, hooks, now, sweep }: Services): void {
  const answered = new Set<string>();
  hooks.runsFollowed.push(async (trx, playerId) => afterCommit(trx, () => answered.add(playerId)));
  hooks.reviewsKept.push(async (trx, playerId) => afterCommit(trx, () => answered.add(playerId)));
  sweep('every five seconds', async () => {
    const playerIds = [...answered];
    answered.clear();
    for (const some of chunks(playerIds, AT_A_TIME)) await catchUp(db, await teamIdsOf(db, some), now());
  });

  // A process that is killed forgets who has answered, so every team is also checked in its turn.
  let lastChecked = '';
  sweep('every minute', async () => {
    const next = db.selectFrom('teams').select('id').where('id', '>', lastChecked).orderBy('id').limit(AT_A_TIME);
    const ids = (await next.execute()).map(({ id }) => id);
    await catchUp(db, ids, now());
    lastChecked = ids[AT_A_TIME - 1] ?? '';
  });

  sweep('daily', async () => {
    await db
      .deleteFrom('teamTotals')
      .where('board', '>', weekBoard(0))
      .where('board', '<', weekBoard(weekAt(now())))
      .execute();
  });
}
