import { matchRoutes } from '#api/matches.ts';
import { jsonIn } from '#core/json.ts';
import { ok, refuse, type Failure } from '#core/result.ts';
import { gameById } from '#games/registry.ts';
import { sharedOptions } from '#games/shared-deal.ts';
import { transact, type Trx } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { checkDeal } from '../live/content.ts';
import { changeSeat, reissueSeat } from '../live/rooms.ts';
import { acceptInvite, invite } from './invites.ts';
import {
  changeMember,
  hasFreeSeat,
  leaveLobby,
  openMatchesOf,
  takeOwnMatch,
  type Match,
  type Member,
} from './match.ts';
import { enqueue, keepWaiting } from './queue.ts';
import { hurryBot, seatBot, settleRound, startIfReady } from './rounds.ts';
import { sweepMatches } from './sweep.ts';
import { readTeams, teamBoardOf } from './teams.ts';

export const matches: Feature = (services) => {
  const { db, now, settings, catalogue, hooks, serve, sweep } = services;

  const inOwnMatch = <Answer>(
    { caller, params }: { caller: { id: string }; params: { id: string } },
    work: (trx: Trx, match: Match & { own: Member }) => Promise<Answer>,
  ): Promise<Answer | Failure<'not_found'>> =>
    transact(db, async (trx) => {
      const match = await takeOwnMatch(services, trx, params.id, caller.id);
      if (!match) return refuse('not_found');
      await changeMember(trx, match.own, { seenAt: now() });
      return work(trx, match);
    });

  serve(matchRoutes, {
    async 'GET /api/matches'({ caller }) {
      const rooms = (await openMatchesOf(db, caller.id)).map(({ room }) => room);
      return ok({
        hasQueue: !settings.SCHOOL_MODE,
        matches: rooms.map(({ id, deal }) => ({ id, subject: deal.subject })),
      });
    },

    async 'POST /api/matches/queue'({ caller, body }) {
      if (settings.SCHOOL_MODE) return refuse('school_mode');
      if (!(await catalogue.read(body.game, body.contentHash))) return refuse('not_built_in');
      const deal = await checkDeal(services, caller.id, body);
      return deal.ok ? ok({ id: await enqueue(services, caller, body.kind, deal.value) }) : deal;
    },

    'POST /api/matches/invites': ({ caller, body }) => invite(services, caller, body),
    'POST /api/matches/invites/:key': ({ caller, params }) => acceptInvite(services, caller, params.key),

    'POST /api/matches/:id/seat': (request) =>
      inOwnMatch(request, async (trx, { room, own }) => {
        const token = await reissueSeat(trx, room, own.seat);
        return token ? ok({ token }) : refuse('not_found');
      }),

    async 'POST /api/matches/:id/wait'({ caller, params }) {
      const id = await keepWaiting(services, caller, params.id);
      return id ? ok({ id }) : refuse('not_found');
    },

    'POST /api/matches/:id/bot': (request) =>
      inOwnMatch(request, async (trx, match) => {
        if (!hasFreeSeat(match)) return refuse('match_full');
        await seatBot(services, trx, match);
        return ok({});
      }),

    'PUT /api/matches/:id/ready': (request) =>
      inOwnMatch(request, async (trx, { room, own }) => {
        const { ready, timeFactor, minutesAheadOfUtc } = request.body;
        if (room.phase === 'playing' || room.phase === 'ending') return ok({});
        await changeMember(trx, own, { minutesAheadOfUtc });
        await changeSeat(trx, room, own.seat, { ready: ready ? 1 : 0, timeFactor: `${timeFactor}` });
        await startIfReady(services, trx, room);
        return ok({});
      }),

    'POST /api/matches/:id/leave': (request) =>
      inOwnMatch(request, async (trx, match) => {
        await leaveLobby(services, trx, match, request.caller.id);
        return ok({});
      }),

    async 'GET /api/matches/teams'({ caller, query }) {
      if (settings.SCHOOL_MODE) return refuse('school_mode');
      const game = gameById(query.game);
      if (!game) return refuse('not_found');
      const asked = jsonIn(query.options);
      const options = asked ? sharedOptions(game, asked) : refuse('invalid', 'options: expected JSON');
      if (!options.ok) return options;
      const { rulesVersion } = game.rules;
      const board = teamBoardOf({ game: query.game, rulesVersion, subjectId: query.subject, options: options.value });
      return ok(await readTeams(db, board, caller.id));
    },
  });

  hooks.liveRunEnded.push((trx, { seat, live }) =>
    hurryBot(services, trx, seat, Boolean(live.run.outcome?.endedEarly)),
  );
  hooks.roundSettled.push((trx, room, runs) => settleRound(services, trx, room, runs));
  sweep('every minute', () => sweepMatches(services));
};
