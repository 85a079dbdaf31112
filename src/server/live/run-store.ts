import type { Selectable } from 'kysely';
import type { Progress } from '#api/live.ts';
import { localDateAt } from '#core/calendar.ts';
import { startRun, type RunOutcome, type TimedAction } from '#core/driver.ts';
import { itemAt } from '#core/lists.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION, type FinishedRun, type RunRecord } from '#core/run-record.ts';
import { gameById, rulesOf } from '#games/registry.ts';
import { query, type Database, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import { contentOf } from './content.ts';
import { draftOf, withAction, withTime, type Draft, type LiveRun, type RunRow } from './live-run.ts';
import { COUNTDOWN_MS, type Room, type Seat } from './room.ts';
import type { LiveTables } from './tables.ts';
import type { Write, Writer } from './writer.ts';

/** Someone who is this little late for the start gets the same countdown as the rest. */
const SHORTEST_COUNTDOWN_MS = 1000;

export type StoredRun = Selectable<LiveTables['liveRuns']>;

export interface RunStore {
  /** From its seed and stored actions. This one path serves rejoining, restarts and failover. */
  rebuild(stored: StoredRun): Promise<LiveRun>;
  /** The seat's latest run of the room's round. */
  latest(room: Room, seat: Seat): Promise<LiveRun | undefined>;
  /** Undefined if another process was first, or the round is over. */
  begin(room: Room, seat: Seat, attempt: number): Promise<LiveRun | undefined>;
  /** False, with nothing stored, if another process has written the run meanwhile. */
  save(draft: Draft, seat: Seat, progress: Progress): Promise<boolean>;
}

function logOf(db: Database, runId: string): Promise<{ at: number; action: string | null }[]> {
  return db.selectFrom('liveActions').select(['at', 'action']).where('runId', '=', runId).orderBy('number').execute();
}

/** A finished run as a record like any other. It holds the seed, so keep it back while others play that deal. */
export async function recordOf(
  db: Database,
  stored: StoredRun,
  minutesAheadOfUtc = 0,
): Promise<RunRecord & FinishedRun> {
  const { id, roomId, startedAt } = stored;
  const log = await logOf(db, id);
  return {
    format: RUN_FORMAT,
    version: RUN_FORMAT_VERSION,
    id,
    ...(JSON.parse(stored.deal) as RunRow['deal']),
    origin: { kind: 'room', id: roomId },
    startedAt,
    localDate: localDateAt(startedAt, minutesAheadOfUtc),
    clockMs: log.at(-1)?.at ?? 0,
    outcome: JSON.parse(stored.outcome ?? '') as RunOutcome,
    actions: log.flatMap(({ at, action }) =>
      action ? { at, action: JSON.parse(action) as TimedAction['action'] } : [],
    ),
  };
}

export function runStoreOf(services: Services, { write }: Writer): RunStore {
  const { db, hooks, now } = services;

  async function fresh(stored: StoredRun): Promise<LiveRun> {
    const { id, roomId, seatId, round, attempt, startedAt, firstMark, seenAt } = stored;
    const deal = JSON.parse(stored.deal) as RunRow['deal'];
    const game = gameById(deal.game);
    const rules = game && rulesOf(game, deal.rulesVersion);
    if (!rules) throw new Error(`This Deckade has no version ${deal.rulesVersion} of ${deal.game}`);
    const run = startRun(rules, { ...deal, content: await contentOf(services, deal) });
    return draftOf({
      // A spread would give each row a shape of its own, which slows every read of one.
      row: { id, roomId, seatId, round, attempt, startedAt, firstMark, seenAt, deal },
      game,
      rules,
      run,
      taken: 0,
      marks: firstMark,
      outageMs: 0,
      lastEvents: [],
    });
  }

  async function rebuild(stored: StoredRun): Promise<LiveRun> {
    let live = await fresh(stored);
    for (const { at, action } of await logOf(db, stored.id)) {
      if (action === null) return withTime(draftOf(live), at);
      const applied = withAction(draftOf(live), { at, action: JSON.parse(action) as TimedAction['action'] });
      if (!applied.ok) throw new Error(`Run ${stored.id} does not replay: ${applied.code}`);
      live = applied.value;
    }
    return live;
  }

  async function storeEnd(trx: Trx, live: LiveRun, seat: Seat): Promise<boolean> {
    const text = 'update "liveRuns" set outcome = ? where id = ? returning *';
    const stored = itemAt(await query<StoredRun>(trx, text, [JSON.stringify(live.run.outcome), live.row.id]), 0);
    for (const hook of hooks.liveRunEnded) await hook(trx, { stored, seat, live });
    return true;
  }

  return {
    rebuild,

    async latest({ round }, seat) {
      const stored = await db
        .selectFrom('liveRuns')
        .selectAll()
        .where((where) => where.and({ seatId: seat.id, round }))
        .orderBy('attempt', 'desc')
        .limit(1)
        .executeTakeFirst();
      return stored && rebuild(stored);
    },

    async begin({ id: roomId, round, deal: { byAttempt, ...deal }, startsAt = 0, marks }, seat, attempt) {
      const stored: StoredRun = {
        id: randomId(),
        roomId,
        seatId: seat.id,
        round,
        attempt,
        deal: JSON.stringify({ ...deal, ...byAttempt?.[attempt - 1], seed: deal.seed ?? randomId() }),
        startedAt: startsAt - now() >= SHORTEST_COUNTDOWN_MS ? startsAt : now() + COUNTDOWN_MS,
        firstMark: marks.length - (marks.length % 2),
        seenAt: now(),
        outcome: null,
      };
      const isBegun = await write({
        rows: [],
        async work(trx) {
          // Touching the room makes a process that is settling the round wait for this run, or go first.
          const open = await trx
            .updateTable('rooms')
            .set({ round })
            .where((where) => where.and({ id: roomId, round, phase: 'playing' }))
            .returning('id')
            .execute();
          if (open.length === 0) return false;
          return Boolean(
            await trx
              .insertInto('liveRuns')
              .values(stored)
              .onConflict((conflict) => conflict.doNothing())
              .returning('id')
              .executeTakeFirst(),
          );
        },
      });
      return isBegun ? fresh(stored) : undefined;
    },

    save(draft, seat, progress) {
      const { row, run, added } = draft;
      const shown = JSON.stringify(progress);
      const rows: Write['rows'] = [];
      let number = run.actionCount - added.length;
      const add = (at: number, action: string | null): void =>
        void rows.push({ runId: row.id, number: number++, at, action, progress: shown });
      for (const { at, action } of added) add(at, JSON.stringify(action));
      if (run.outcome) add(run.nowMs, null);
      return write({ rows, work: run.outcome && ((trx) => storeEnd(trx, draft, seat)) });
    },
  };
}
