import { dateOfDay, DAY_MS, weekAt } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { deckIdOf } from '#decks/deck.ts';
import { GAMES } from '#games/registry.ts';
import type { Catalogue } from '../blobs/catalogue.ts';
import type { Services } from '../feature.ts';
import { tellEveryone } from '../news/tell.ts';
import type { StoredEvent } from './tables.ts';

const WEEKS_AHEAD = 3;
export const WEEKLY_PREFIX = 'week-';

type Turn = Pick<StoredEvent, 'game' | 'subjectId' | 'options'>;

/** The own subjects of the games that have a weekly event, without the decks that every game plays. */
function rotationOf(catalogue: Catalogue): Turn[] {
  return GAMES.flatMap(({ rules: { id: game }, weeklyEvent }) => {
    if (!weeklyEvent) return [];
    const own = catalogue.entries().filter((entry) => entry.game === game && !deckIdOf(entry.subject));
    const options = JSON.stringify(weeklyEvent.options);
    return [...new Set(own.map(({ subject }) => subject.id))].map((subjectId) => ({ game, subjectId, options }));
  });
}

/** Makes sure of this week's event and the next ones. Each week has one id, so only one process can add it. */
export async function scheduleWeeks({ db, catalogue, now }: Services): Promise<void> {
  const rotation = rotationOf(catalogue);
  for (const monday of range(WEEKS_AHEAD + 1).map((ahead) => weekAt(now()) + ahead * 7)) {
    const id = WEEKLY_PREFIX + dateOfDay(monday);
    const latest = await db
      .selectFrom('events')
      .selectAll()
      .where('id', 'like', `${WEEKLY_PREFIX}%`)
      .where('id', '<=', id)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    const before = rotation.findIndex(({ game, subjectId }) => game === latest?.game && subjectId === latest.subjectId);
    const turn = rotation[(before + 1) % rotation.length];
    if (latest?.id === id || !turn) continue;
    await db
      .insertInto('events')
      .values({ id, ...turn, startsAt: monday * DAY_MS, endsAt: (monday + 7) * DAY_MS, announcedAt: null })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Tells everyone of the events that have started. The process that marks one is the one that tells. */
export async function announceStarts({ db, bus, now }: Services): Promise<void> {
  const due = await db
    .selectFrom('events')
    .select('id')
    .where('endsAt', '>', now())
    .where('startsAt', '<=', now())
    .where('announcedAt', 'is', null)
    .execute();
  for (const { id } of due) {
    const { numUpdatedRows } = await db
      .updateTable('events')
      .set({ announcedAt: now() })
      .where('id', '=', id)
      .where('announcedAt', 'is', null)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) tellEveryone(bus, { type: 'event', event: 'started', id });
  }
}
