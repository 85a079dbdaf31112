import { sql } from 'kysely';
import type { MatchKind } from '#api/matches.ts';
import type { PlayerCard } from '#api/values.ts';
import { hashContent } from '#core/hash.ts';
import { transact, type Trx } from '../database/database.ts';
import { isPostgresAt } from '../database/kind.ts';
import type { Services } from '../feature.ts';
import { hiddenFrom } from '../friends/relations.ts';
import type { RoomDeal } from '../live/room.ts';
import {
  changeMember,
  hasFreeSeat,
  join,
  leaveLobby,
  openMatch,
  openMatchesOf,
  RETURN_WITHIN_MS,
  takeMatch,
  takeOwnMatch,
} from './match.ts';

const QUEUE_LOCK = 60;

/** One at a time across all processes, or two who come at once would each wait for the other. SQLite is so anyway. */
function inQueue<Value>({ db }: Services, work: (trx: Trx) => Promise<Value>): Promise<Value> {
  return transact(db, async (trx) => {
    if (isPostgresAt(trx)) await sql`select pg_advisory_xact_lock(${QUEUE_LOCK})`.execute(trx);
    return work(trx);
  });
}

/** Seats the player with whoever has waited longest for the same. Undefined if nobody is there. */
async function pair(services: Services, trx: Trx, player: PlayerCard, queueKey: string): Promise<string | undefined> {
  const unwanted = [player.id, ...(await hiddenFrom(trx, player.id))];
  const waiting = await trx
    .selectFrom('matches')
    .innerJoin('rooms', 'rooms.id', 'matches.roomId')
    .innerJoin('matchPlayers', 'matchPlayers.roomId', 'matches.roomId')
    .select('matches.roomId')
    .where((where) => where.and({ queueKey, phase: 'lobby' }))
    .groupBy(['matches.roomId', 'createdAt'])
    .having(({ fn }) => fn.countAll(), '=', 1)
    .having(({ fn }) => fn.max('seenAt'), '>=', services.now() - RETURN_WITHIN_MS)
    .having(({ fn }) => fn.max('playerId'), 'not in', unwanted)
    .orderBy('createdAt')
    .execute();
  for (const { roomId } of waiting) {
    const match = await takeMatch(services, trx, roomId);
    if (match && hasFreeSeat(match)) return join(services, trx, match, player);
  }
  return undefined;
}

/** Gives the id of the player's match. Nobody waits in two queues, and asking twice gives the same match. */
export function enqueue(services: Services, player: PlayerCard, kind: MatchKind, deal: RoomDeal): Promise<string> {
  const queueKey = hashContent([kind, deal.game, deal.rulesVersion, deal.contentHash, deal.options]);
  return inQueue(services, async (trx) => {
    for (const {
      room: { id, phase },
      queueKey: earlierKey,
    } of await openMatchesOf(trx, player.id)) {
      if (phase !== 'lobby' || earlierKey === null) continue;
      const match = await takeOwnMatch(services, trx, id, player.id);
      if (match && earlierKey === queueKey) {
        await changeMember(trx, match.own, { seenAt: services.now() });
        return id;
      }
      if (match) await leaveLobby(services, trx, match, player.id);
    }
    return (await pair(services, trx, player, queueKey)) ?? openMatch(services, trx, player, { kind, deal, queueKey });
  });
}

/**
 * Notes that the player is still in the lobby. In a match from the queue it also drops a partner who has gone, and
 * looks for someone who began to wait while this player was away.
 */
export function keepWaiting(services: Services, player: PlayerCard, id: string): Promise<string | undefined> {
  return inQueue(services, async (trx) => {
    const match = await takeOwnMatch(services, trx, id, player.id);
    if (!match) return undefined;
    await changeMember(trx, match.own, { seenAt: services.now() });
    const { queueKey } = await trx
      .selectFrom('matches')
      .select('queueKey')
      .where('roomId', '=', id)
      .executeTakeFirstOrThrow();
    if (queueKey === null) return id;
    const gone = match.members.find(
      (member) => member !== match.own && services.now() - member.seenAt > RETURN_WITHIN_MS,
    );
    if (gone) await leaveLobby(services, trx, match, gone.playerId);
    const found = hasFreeSeat(match) ? await pair(services, trx, player, queueKey) : undefined;
    if (found) await leaveLobby(services, trx, match, player.id);
    return found ?? id;
  });
}
