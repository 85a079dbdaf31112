import { DAY_MS, MINUTE_MS } from '#core/calendar.ts';
import { ok, refuse } from '#core/result.ts';
import { gameById } from '#games/registry.ts';
import { sharedOptions } from '#games/shared-deal.ts';
import { countOf } from '../database/queries.ts';
import { announceStarts } from '../events/schedule.ts';
import { eventById, eventsAhead, latestCompleted, statusOf, viewOfEvent } from '../events/views.ts';
import type { Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import type { AdminHandlers } from './handlers.ts';

const COMPLETED_LISTED = 6;
/** Every player's list of events works out the standings of each. */
const MOST_AHEAD = 20;
const SHORTEST_MINUTES = 5;
const FURTHEST_DAYS = 365;
const BY_HAND = 'special-';

const isWeekly = (eventId: string): boolean => !eventId.startsWith(BY_HAND);

export function eventHandlers(services: Services): AdminHandlers<'events'> {
  const { db, catalogue } = services;
  return {
    async 'GET /api/admin/events'({ query: { language } }) {
      const now = services.now();
      const events = [];
      for (const event of [...(await eventsAhead(db, now)), ...(await latestCompleted(db, now, COMPLETED_LISTED))])
        events.push({
          ...viewOfEvent(catalogue, event, language, now),
          players: await countOf(db.selectFrom('eventEntries').where('eventId', '=', event.id)),
          isWeekly: isWeekly(event.id),
        });
      return ok({ now, events });
    },

    async 'POST /api/admin/events'({ body: { game: gameId, subjectId, endsAt, ...body } }) {
      const now = services.now();
      const game = gameById(gameId);
      const isBuiltIn = catalogue.entries().some((entry) => entry.game === gameId && entry.subject.id === subjectId);
      if (!game || !isBuiltIn) return refuse('not_built_in');
      const options = sharedOptions(game, body.options);
      if (!options.ok) return options;
      const startsAt = Math.max(now, body.startsAt ?? now);
      if (endsAt < startsAt + SHORTEST_MINUTES * MINUTE_MS) return refuse('ends_too_soon', String(SHORTEST_MINUTES));
      if (endsAt > now + FURTHEST_DAYS * DAY_MS) return refuse('ends_too_late', String(FURTHEST_DAYS));
      if ((await eventsAhead(db, now)).length >= MOST_AHEAD) return refuse('too_many_events', String(MOST_AHEAD));
      const id = BY_HAND + randomId();
      await db
        .insertInto('events')
        .values({ id, game: gameId, subjectId, options: JSON.stringify(options.value), startsAt, endsAt })
        .execute();
      await announceStarts(services);
      return ok({ id });
    },

    async 'POST /api/admin/events/:id/end'({ params: { id } }) {
      const now = services.now();
      const event = await eventById(db, id);
      if (!event) return refuse('not_found');
      const status = statusOf(event, now);
      if (status === 'active') await db.updateTable('events').set({ endsAt: now }).where('id', '=', id).execute();
      if (status !== 'upcoming') return ok({});
      // The schedule would only make it again.
      if (isWeekly(id)) return refuse('weekly_not_started');
      await db.deleteFrom('events').where('id', '=', id).execute();
      return ok({});
    },
  };
}
