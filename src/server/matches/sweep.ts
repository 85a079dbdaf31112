import { HOUR_MS, MINUTE_MS } from '#core/calendar.ts';
import { transact, type Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { deleteRoom, takeRoom } from '../live/rooms.ts';

/** How long a match that is not in play outlasts the last sign of its players. */
const STALE_AFTER_MS = { inQueue: 2 * MINUTE_MS, otherwise: 2 * HOUR_MS };

function staleMatches(db: Database, now: number) {
  return db
    .selectFrom('matches')
    .innerJoin('rooms', 'rooms.id', 'matches.roomId')
    .select('id')
    .where('phase', 'in', ['lobby', 'results'])
    .where((where) => {
      const unseenFor = (ms: number) =>
        where.not(
          where.exists(
            where
              .selectFrom('matchPlayers')
              .select('seat')
              .whereRef('matchPlayers.roomId', '=', 'rooms.id')
              .where('seenAt', '>', now - ms),
          ),
        );
      const isQueued = where('queueKey', 'is not', null).and('phase', '=', 'lobby');
      return where.or([unseenFor(STALE_AFTER_MS.otherwise), isQueued.and(unseenFor(STALE_AFTER_MS.inQueue))]);
    });
}

export async function sweepMatches({ db, bus, now }: Services): Promise<void> {
  for (const { id } of await staleMatches(db, now()).execute()) {
    await transact(db, async (trx) => {
      await takeRoom(trx, bus, id);
      // Someone may have come meanwhile.
      if (await staleMatches(trx, now()).where('id', '=', id).executeTakeFirst()) await deleteRoom(trx, bus, id);
    });
  }
}
