import { transact } from '../database/database.ts';
import { playersInRun } from '../events/entries.ts';
import type { StoredEvent } from '../events/tables.ts';
import type { Services } from '../feature.ts';
import { addFact } from './facts.ts';
import { award, lockChanges } from './fold.ts';

const PODIUM_PLACES = 3;

async function awardPlaces(services: Services, { id: eventId, endsAt }: StoredEvent): Promise<void> {
  const { db } = services;
  const podium = await db
    .selectFrom('eventEntries')
    .select('playerId')
    .where('eventId', '=', eventId)
    .where('correct', '>', 0)
    // A suspended player's entry keeps its answers, and has no standing.
    .where('standing', 'is not', null)
    .orderBy('standing')
    .orderBy('at')
    .orderBy('playerId')
    .limit(PODIUM_PLACES)
    .execute();
  for (const [ahead, { playerId }] of podium.entries()) {
    await transact(db, async (trx) => {
      if ((await lockChanges(trx, playerId)) === undefined) return;
      for (const mark of ahead === 0 ? ['podium', 'champion'] : ['podium'])
        await addFact(trx, playerId, { key: `${mark}/${eventId}`, value: 1, atMs: endsAt });
      await award(services, trx, playerId);
    });
  }
  await db
    .insertInto('awardedEvents')
    .values({ eventId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives the first three their places, once an event is over and its last run has ended. */
export async function awardEvents(services: Services): Promise<void> {
  const { db, now } = services;
  const ended = await db
    .selectFrom('events')
    .selectAll()
    .where('endsAt', '<=', now())
    .where('id', 'not in', db.selectFrom('awardedEvents').select('eventId'))
    .execute();
  for (const event of ended) if ((await playersInRun(db, event)).length === 0) await awardPlaces(services, event);
}
