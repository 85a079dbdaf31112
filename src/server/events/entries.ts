import type { PlayerCard } from '#api/values.ts';
import { DAY_MS } from '#core/calendar.ts';
import { resultOf } from '../boards/keys.ts';
import { query, transact, type Database, type Trx } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import type { Services } from '../feature.ts';
import { tellReaders } from '../feed/readers.ts';
import { COUNTDOWN_MS, type RoomDeal, type RoomRules } from '../live/room.ts';
import { addSeat, createRoom, reissueSeat, saveRoom, takeRoom } from '../live/rooms.ts';
import { recordOf, type StoredRun } from '../live/run-store.ts';
import { keepRun } from '../runs/keep.ts';
import { countForTeam } from '../teams/totals.ts';
import type { StoredEvent } from './tables.ts';

const RULES: RoomRules = {
  attempts: Number.MAX_SAFE_INTEGER,
  outageMs: 10_000,
  absentMs: 120_000,
  standings: 'none',
  rankBy: 'score',
};
const ONLY_SEAT = 1;
const NO_RUN_YET = { runs: 0, standing: null, at: 0, score: 0, correct: 0, asked: 0 };

interface Joining {
  eventId: string;
  player: PlayerCard;
  deal: RoomDeal;
  minutesAheadOfUtc: number;
}

/** A run is in time if its countdown began before the end. */
const latestStartIn = ({ endsAt }: Pick<StoredEvent, 'endsAt'>): number => endsAt + COUNTDOWN_MS - 1;

/** The players who are in a run that will count. */
export async function playersInRun(db: Database, event: StoredEvent): Promise<string[]> {
  const rows = await db
    .selectFrom('liveRuns')
    .select((run) =>
      run
        .selectFrom('eventEntries')
        .select('playerId')
        .whereRef('eventEntries.roomId', '=', 'liveRuns.roomId')
        .where('eventId', '=', event.id)
        .as('playerId'),
    )
    .where('outcome', 'is', null)
    .where('startedAt', '<=', latestStartIn(event))
    .execute();
  return rows.flatMap(({ playerId }) => playerId ?? []);
}

async function attemptToPlay(trx: Trx, roomId: string): Promise<number> {
  const last = await trx
    .selectFrom('liveRuns')
    .select(['attempt', 'outcome'])
    .where('roomId', '=', roomId)
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.outcome === null ? last.attempt : (last?.attempt ?? 0) + 1;
}

/** Seats a player in their own room, which is made if they have none. Their next run is on this deal. */
export function takeSeat(
  { db, bus, now }: Services,
  { eventId, player, deal, minutesAheadOfUtc }: Joining,
): Promise<{ token: string; attempt: number }> {
  const key = { eventId, playerId: player.id };
  // The engine looks at every open room each second, so an idle one is not kept for the whole week.
  const expiresAt = now() + DAY_MS;
  return transact(db, async (trx) => {
    // This also locks the entry, so that two devices joining at once get one room.
    const { roomId } = await trx
      .insertInto('eventEntries')
      .values({ ...key, ...NO_RUN_YET, joinedAt: now(), roomId: null, minutesAheadOfUtc })
      .onConflict((conflict) => conflict.columns(['playerId', 'eventId']).doUpdateSet({ minutesAheadOfUtc }))
      .returning('roomId')
      .executeTakeFirstOrThrow();
    const known = roomId === null ? undefined : await takeRoom(trx, bus, roomId);
    const reissued = known && (await reissueSeat(trx, await saveRoom(trx, { ...known, deal, expiresAt }), ONLY_SEAT));
    if (known && reissued) return { token: reissued, attempt: await attemptToPlay(trx, known.id) };

    const fields = { kind: 'event', ownerId: player.id, deal, rules: RULES, endsWhenDone: 0, expiresAt } as const;
    const { room } = await createRoom(trx, fields);
    await saveRoom(trx, { ...room, phase: 'playing', startsAt: now() });
    const { token } = await addSeat(trx, room, { name: player.alias, playerId: player.id });
    await trx
      .updateTable('eventEntries')
      .set({ roomId: room.id })
      .where((where) => where.and(key))
      .execute();
    await tellReaders(bus, trx, [player.id]);
    return { token, attempt: 1 };
  });
}

/** If the run was played for an event, keeps it, and counts it if it began in time. */
export async function countRun(services: Services, trx: Trx, stored: StoredRun): Promise<void> {
  const [entry] = await query<Tables['eventEntries'] & { endsAt: number }>(
    trx,
    'select "eventEntries".*, "endsAt" from "eventEntries" join events on events.id = "eventId" where "roomId" = ?',
    [stored.roomId],
  );
  if (!entry) return;
  const record = await recordOf(trx, stored, entry.minutesAheadOfUtc);
  // With a full quota the run is not kept, and still counts.
  await keepRun(services, trx, {
    playerId: entry.playerId,
    record,
    standing: { trust: 'server-run' },
    isBuiltIn: true,
  });
  if (stored.startedAt > latestStartIn(entry)) return;

  const result = resultOf(record.outcome, stored.startedAt);
  const isBest = entry.standing === null || result.standing < entry.standing;
  await trx
    .updateTable('eventEntries')
    .set({ runs: entry.runs + 1, ...(isBest && result) })
    .where('roomId', '=', stored.roomId)
    .execute();
  const { eventId, playerId } = entry;
  await countForTeam(trx, { eventId, playerId, score: result.score, startedAt: stored.startedAt }, services.now());
}
