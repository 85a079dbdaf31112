import { eventRoutes } from '#api/events.ts';
import { ok, refuse } from '#core/result.ts';
import type { Feature } from '../feature.ts';
import { checkDeal } from '../live/content.ts';
import { countRun, playersInRun, takeSeat } from './entries.ts';
import { announceStarts, scheduleWeeks } from './schedule.ts';
import { audienceOf, standingsOf } from './standings.ts';
import { contentFor, eventById, eventsAhead, latestCompleted, statusOf, viewOfEvent } from './views.ts';

const PLACES_SHOWN = 50;
const COMPLETED_LISTED = 12;

export const events: Feature = (services) => {
  const { db, catalogue, hooks, serve, settings, sweep } = services;
  hooks.liveRunEnded.push((trx, { stored }) => countRun(services, trx, stored));
  sweep('every minute', () => scheduleWeeks(services));
  sweep('every five seconds', () => announceStarts(services));

  serve(eventRoutes, {
    async 'GET /api/events/active'({ query: { language } }) {
      const now = services.now();
      const ahead = (await eventsAhead(db, now)).map((event) => viewOfEvent(catalogue, event, language, now));
      return ok({ now, events: ahead.filter(({ status }) => status === 'active') });
    },

    async 'GET /api/events'({ caller, query: { language } }) {
      const now = services.now();
      const audience = await audienceOf(services, caller.id);
      const listed = [];
      for (const event of [...(await eventsAhead(db, now)), ...(await latestCompleted(db, now, COMPLETED_LISTED))]) {
        const standings = await standingsOf(db, event.id, audience, 1);
        listed.push({ ...viewOfEvent(catalogue, event, language, now), standings });
      }
      return ok({ now, events: listed });
    },

    async 'GET /api/events/:id'({ caller, params, query: { language } }) {
      const now = services.now();
      const event = await eventById(db, params.id);
      if (!event) return refuse('not_found');
      // Read before the standings, which then hold every run that this does not.
      const playing = await playersInRun(db, event);
      return ok({
        now,
        event: viewOfEvent(catalogue, event, language, now),
        standings: await standingsOf(db, event.id, await audienceOf(services, caller.id), PLACES_SHOWN),
        friendsOnly: settings.SCHOOL_MODE,
        isFinal: statusOf(event, now) === 'completed' && playing.length === 0,
        hasOpenRun: playing.includes(caller.id),
      });
    },

    async 'POST /api/events/:id/play'({ caller, params, body: { language, minutesAheadOfUtc } }) {
      const event = await eventById(db, params.id);
      const content = event && contentFor(catalogue, event, language);
      if (!event || !content) return refuse('not_found');
      const status = statusOf(event, services.now());
      if (status === 'upcoming') return refuse('not_started');
      if (status === 'completed' && !(await playersInRun(db, event)).includes(caller.id)) return refuse('event_over');
      const contentHash = await catalogue.hashAt(content, event.startsAt);
      const asked = { game: event.game, contentHash, options: JSON.parse(event.options) as unknown };
      const deal = await checkDeal(services, caller.id, asked);
      if (!deal.ok) throw new Error(`Event ${event.id} cannot be dealt: ${deal.code} ${deal.detail}`);
      return ok(await takeSeat(services, { eventId: event.id, player: caller, deal: deal.value, minutesAheadOfUtc }));
    },
  });
};
