import { utcDayAt, weekAt } from '#core/calendar.ts';
import type { RunOutcome } from '#core/driver.ts';
import { takeOffBoards } from '../boards/bests.ts';
import { changeCards, type Answer } from '../boards/cards.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import type { Room, Seat } from '../live/room.ts';
import { recordOf, type StoredRun } from '../live/run-store.ts';
import { lockPlayer } from '../players/lock.ts';
import { isSuspended } from '../players/suspended.ts';
import { keepRun } from '../runs/keep.ts';
import { runsOffer } from './report.ts';
import { roundsOf } from './results.ts';

/** The weekly board needs only verdicts, so it does not wait for a deck. They count for the first player who asks. */
async function countCards(
  { db, now }: Services,
  playerId: string,
  { id: runId, startedAt }: StoredRun,
  { subjectId, items }: { subjectId: string; items: RunOutcome['items'] },
): Promise<void> {
  const day = utcDayAt(startedAt);
  const added = items.filter(({ verdict }) => verdict === 'right').map(({ id }): Answer => [id, startedAt]);
  if (added.length === 0 || day < weekAt(now())) return;
  await transact(db, async (trx) => {
    if (!(await lockPlayer(trx, playerId))) return;
    const claimed = await trx
      .updateTable('classResults')
      .set({ countedFor: playerId })
      .where('runId', '=', runId)
      .where('countedFor', 'is', null)
      .returning('runId')
      .executeTakeFirst();
    if (!claimed) return;
    await changeCards(trx, playerId, { subjectId, day, added }, now());
    if (await isSuspended(trx, playerId)) await takeOffBoards(trx, playerId);
  });
}

/** Makes a seat's finished runs the player's own, for their history, XP and streak. Gives how many were new. */
export async function handOverRuns(
  services: Services,
  room: Room,
  seat: Seat,
  { playerId, minutesAheadOfUtc }: { playerId: string; minutesAheadOfUtc: number },
): Promise<number> {
  const { db } = services;
  const waiting = await db
    .selectFrom('liveRuns')
    .leftJoin('runs', 'runs.id', 'liveRuns.id')
    .leftJoin('classResults', 'classResults.runId', 'liveRuns.id')
    .selectAll('liveRuns')
    .where('liveRuns.seatId', '=', seat.id)
    .where('liveRuns.outcome', 'is not', null)
    .where('runs.id', 'is', null)
    .where((where) => where('countedFor', 'is', null).or('countedFor', '=', playerId))
    .execute();
  const rounds = waiting.length > 0 ? await roundsOf(db, room.id) : [];
  let added = 0;
  for (const stored of waiting) {
    const round = rounds.find((each) => each.round === stored.round);
    if (!round) continue;
    const { items } = JSON.parse(stored.outcome ?? '') as RunOutcome;
    const answered = items.filter(({ verdict }) => verdict !== 'skipped').length;
    if (answered === 0 || runsOffer(room, round, answered) !== 'now') {
      await countCards(services, playerId, stored, { subjectId: round.subject.id, items });
      continue;
    }
    const record = await recordOf(db, stored, minutesAheadOfUtc);
    // Never as built in: a host can pause the clock, and a lesson belongs on no game's board.
    const run = { playerId, record, standing: { trust: 'server-run' }, isBuiltIn: false } as const;
    if ((await transact(db, (trx) => keepRun(services, trx, run))).ok) added++;
  }
  return added;
}
