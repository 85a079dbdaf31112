import { networkInterfaces } from 'node:os';
import type { FastifyReply } from 'fastify';
import { aboutOf, CLASS_KINDS } from '#api/class-room.ts';
import { classRoutes, type Knock } from '#api/classes.ts';
import { ok, refuse, type Failure, type Result } from '#core/result.ts';
import type { DeckContent } from '#decks/fit.ts';
import { transact, type Trx } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { contentOf } from '../live/content.ts';
import type { Room, Seat } from '../live/room.ts';
import { deleteRoom, readRoom, roomHostedWith, seatWith, takeRoom } from '../live/rooms.ts';
import { addressesForPupils, reachesOthers } from './addresses.ts';
import { addressKey, noteAddress, WRONG_CODES } from './codes.ts';
import { turnDays } from './daily.ts';
import { checkClassDeal } from './deals.ts';
import { handOverRuns } from './hand-over.ts';
import { changeClass, nextRound } from './host.ts';
import { codeOf, knockAt } from './join.ts';
import { missedDeck } from './missed-deck.ts';
import { headOf, listClasses, openClass } from './open.ts';
import { deckOffer, ownRounds, reportOf } from './report.ts';
import { boardsOf, keepResult, roundsOf } from './results.ts';
import { keepRoster } from './roster.ts';
import { changePupil, offerMove, pupilsIn } from './seats.ts';

/** To one class from one address. It bounds the seats that a script can make up, and holds up no other class. */
const JOINS_A_MINUTE = 6000;

type OrMissing<Answer> = Promise<Answer | Failure<'not_found'>>;

const isClass = (room: Room | undefined): room is Room => CLASS_KINDS.some((kind) => kind === room?.kind);

export const classes: Feature = (services) => {
  const { app, db, bus, now, settings, hooks, serve, sweep } = services;

  const countJoin = app.createRateLimit({
    max: JOINS_A_MINUTE,
    keyGenerator: ({ ip, body }) => `join/${ip}/${(body as Knock).code}`,
  });

  async function asHost<Answer>(key: string, work: (room: Room) => Promise<Answer>): OrMissing<Answer> {
    const room = await roomHostedWith(db, key);
    return isClass(room) ? work(room) : refuse('not_found');
  }

  function changeAsHost<Answer>(key: string, work: (trx: Trx, room: Room) => Promise<Answer>): OrMissing<Answer> {
    return asHost(key, ({ id }) =>
      transact(db, async (trx) => {
        const room = await takeRoom(trx, bus, id);
        return room ? work(trx, room) : refuse('not_found');
      }),
    );
  }

  async function asPupil<Answer>(token: string, work: (room: Room, seat: Seat) => Promise<Answer>): OrMissing<Answer> {
    const seat = await seatWith(db, token);
    const room = seat && (await readRoom(db, seat.roomId));
    return seat?.status === 'in' && isClass(room) ? work(room, seat) : refuse('not_found');
  }

  function withWait<Answer extends Result<unknown>>(reply: FastifyReply, answer: Answer): Answer {
    if (!answer.ok && answer.code === 'too_many_tries') reply.header('retry-after', WRONG_CODES.windowMs / 1000);
    return answer;
  }

  serve(classRoutes, {
    'GET /api/classes': async ({ caller }) => ok({ classes: await listClasses(services, caller.id) }),
    'POST /api/classes': ({ caller, body }) => openClass(services, caller.id, body),

    'POST /api/classes/host/view': ({ body, request }) =>
      asHost(body.key, async (room) => {
        await noteAddress(db, room.id, addressKey(services, request.ip));
        return ok({
          ...headOf(room, await codeOf(db, room.id)),
          expiresAt: room.expiresAt,
          addresses: addressesForPupils({
            publicUrl: settings.PUBLIC_URL,
            origin: `${request.protocol}://${request.host}`,
            listening: app.server.address(),
            networks: Object.values(networkInterfaces()).flatMap((networks) => networks ?? []),
          }),
          isPublic: reachesOthers(settings.PUBLIC_URL),
          banned: (await pupilsIn(db, room.id, 'banned')).map(({ number, name }) => ({ seat: number, name })),
        });
      }),
    'POST /api/classes/host/change': ({ body: { key, ...change } }) =>
      asHost(key, async ({ deal }) => {
        const dealt = change.play === 'start' ? { ...deal, content: await contentOf(services, deal) } : undefined;
        return changeAsHost(key, (trx, room) => changeClass(trx, room, change, now(), dealt));
      }),
    'POST /api/classes/host/seat': ({ body }) => changeAsHost(body.key, (trx, room) => changePupil(trx, room, body)),
    'POST /api/classes/host/move': ({ body }) =>
      changeAsHost(body.key, (trx, room) => offerMove(trx, room, body.seat, now())),
    async 'POST /api/classes/host/round'({ caller, body }) {
      const checked = body.deal ? await checkClassDeal(services, caller.id, body.deal) : ok(undefined);
      return checked.ok ? changeAsHost(body.key, (trx, room) => nextRound(trx, room, checked.value, now())) : checked;
    },
    'POST /api/classes/host/report': ({ body }) =>
      asHost(body.key, async (room) => ok(await reportOf(services, room, body.round))),
    'POST /api/classes/host/boards': ({ body }) => asHost(body.key, async (room) => ok(await boardsOf(db, room))),
    'POST /api/classes/host/delete': ({ body }) =>
      asHost(body.key, ({ id }) => transact(db, (trx) => deleteRoom(trx, bus, id)).then(() => ok({}))),

    'POST /api/classes/pupil/find': async ({ body, request, reply }) =>
      withWait(reply, await knockAt(services, body, request.ip)),
    async 'POST /api/classes/pupil/join'({ body, request, reply }) {
      const counted = await countJoin(request);
      if (counted.isAllowed || !counted.isExceeded)
        return withWait(reply, await knockAt(services, body, request.ip, body.name));
      reply.header('retry-after', counted.ttlInSeconds);
      return refuse('rate_limited');
    },
    'POST /api/classes/pupil/results': ({ body }) =>
      asPupil(body.token, async (room, seat) => {
        const { daily, ranksHidden } = aboutOf(room);
        const boards = daily && !ranksHidden ? await boardsOf(db, room) : undefined;
        return ok({ rounds: await ownRounds(services, room, seat), boards });
      }),
    'POST /api/classes/pupil/deck': ({ body }) =>
      asPupil(body.token, async (room, seat) => {
        const round = (await roundsOf(db, room.id)).find((each) => each.round === body.round);
        if (!round || (!body.missedOnly && deckOffer(room, round) !== 'now')) return refuse('forbidden');
        const deck = body.missedOnly
          ? await missedDeck(services, seat, round)
          : ((await contentOf(services, round.deal)) as Partial<DeckContent>).deck;
        return deck ? ok({ deck }) : refuse('not_found');
      }),
    async 'POST /api/classes/pupil/runs'({ caller, body: { tokens, minutesAheadOfUtc } }) {
      let added = 0;
      for (const token of tokens)
        await asPupil(token, async (room, seat) => {
          added += await handOverRuns(services, room, seat, { playerId: caller.id, minutesAheadOfUtc });
        });
      return ok({ added });
    },
  });

  hooks.liveRunEnded.push(keepResult);
  hooks.roundSettled.push(keepRoster);
  sweep('every minute', () => turnDays(services));
  sweep('hourly', async () => void (await db.deleteFrom('classMoves').where('expiresAt', '<', now()).execute()));
};
