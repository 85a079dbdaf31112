import { HOUR_MS } from '#core/calendar.ts';
import { playBot } from '#games/play-bot.ts';
import { gameById } from '#games/registry.ts';
import { about } from '../../friends/testing/friends.ts';
import { randomId } from '../../ids.ts';
import { COUNTDOWN_MS } from '../../live/room.ts';
import { enter } from '../../live/testing/rooms.ts';

export const join = (player, event, body = {}) => player.call('POST /api/events/:id/play', { ...about(event), body });

/** Ways to make and play events on this server. */
export function eventsOn(server) {
  async function newEvent(fields = {}) {
    const [startsAt, endsAt] = [server.now(), server.now() + HOUR_MS];
    const turn = { game: 'oddyssey', subjectId: 'geography', options: '{"mode":"standard"}' };
    const event = { id: randomId(), ...turn, startsAt, endsAt, announcedAt: startsAt, ...fields };
    await server.db.insertInto('events').values(event).execute();
    return event;
  }

  async function begin(player, event, body) {
    const client = await enter(await server.listen(), (await join(player, event, body)).body.token);
    await client.ask({ type: 'start' });
    return client;
  }

  /** Answers this many right, which takes the seed from the database, and ends the run. */
  async function finish(client, right) {
    const stored = await server.db
      .selectFrom('liveRuns')
      .selectAll()
      .where('id', '=', client.run.id)
      .executeTakeFirst();
    const deal = JSON.parse(stored.deal);
    const content = await server.catalogue.read(deal.game, deal.contentHash);
    const { actions } = playBot(gameById(deal.game), { ...deal, content }, { accuracy: 1, paceMs: 5000 });
    server.clock.now += COUNTDOWN_MS;
    for (const { action } of actions.slice(0, right)) await client.act(action, 0);
    await client.act({ type: 'end' }, 0);
    return client.run.outcome.score;
  }

  const play = async (player, event, right) => finish(await begin(player, event), right);
  return { newEvent, begin, finish, play };
}
