import { dayNumber, utcDayAt } from '#core/calendar.ts';
import type { RunHeader } from '#core/run-record.ts';
import { daysPlayed } from '#progress/streak.ts';
import type { Trx } from '../database/database.ts';
import type { TrustedRun } from '../runs/keep.ts';
import { changeCards, type Answer } from './cards.ts';
import { enterRun } from './enter-run.ts';
import { isInFuture } from './keys.ts';
import { recountStreak, settleDay } from './streaks.ts';

/** No time zone is more than a day from UTC. */
export function isDatedSoundly({ startedAt, localDate }: RunHeader, nowMs: number): boolean {
  return !isInFuture(startedAt, nowMs) && Math.abs(dayNumber(localDate) - utcDayAt(startedAt)) <= 1;
}

/** Brings a run to its game's boards, the weekly board and the streak. */
export async function followRun(trx: Trx, run: TrustedRun, nowMs: number): Promise<void> {
  const { playerId, record } = run;
  const { startedAt, subject, outcome } = record;
  const day = utcDayAt(startedAt);
  const ownDay = dayNumber(record.localDate);
  if (!isDatedSoundly(record, nowMs)) return;

  await enterRun(trx, run, nowMs);
  const added = outcome.items.filter(({ verdict }) => verdict === 'right').map(({ id }): Answer => [id, startedAt]);
  await changeCards(trx, playerId, { subjectId: subject.id, day, added }, nowMs);
  if (daysPlayed([record]).length > 0 && (await settleDay(trx, playerId, ownDay)))
    await recountStreak(trx, playerId, nowMs);
}
