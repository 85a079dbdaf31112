import { dayNumber, utcDayAt } from '#core/calendar.ts';
import { groupBy, itemAt } from '#core/lists.ts';
import { compareRanks } from '#core/rules.ts';
import type { RunHeader } from '#core/run-record.ts';
import { daysPlayed } from '#progress/streak.ts';
import type { Trx } from '../database/database.ts';
import type { ReceivedRun } from '../runs/waiting.ts';
import { changeCards, type Answer } from './cards.ts';
import { enterRun } from './enter-run.ts';
import { isInFuture } from './keys.ts';
import { recountStreak, settleDay } from './streaks.ts';

/** No time zone is more than a day from UTC. */
export function isDatedSoundly({ startedAt, localDate }: RunHeader, nowMs: number): boolean {
  return !isInFuture(startedAt, nowMs) && Math.abs(dayNumber(localDate) - utcDayAt(startedAt)) <= 1;
}

const rightAnswersIn = ({ record: { outcome, startedAt } }: ReceivedRun): Answer[] =>
  outcome.items.filter(({ verdict }) => verdict === 'right').map(({ id }) => [id, startedAt]);

/** Brings a player's runs to their games' boards, the weekly board and the streak. */
export async function followRuns(
  trx: Trx,
  playerId: string,
  all: readonly ReceivedRun[],
  nowMs: number,
): Promise<void> {
  const runs = all.filter(({ record, receivedAt }) => isDatedSoundly(record, receivedAt));
  // The best goes first, so that the rest have nothing to write.
  const bestFirst = runs.toSorted((a, b) => compareRanks(a.record.outcome.rank, b.record.outcome.rank));
  for (const run of bestFirst) await enterRun(trx, run, nowMs);

  for (const alike of groupBy(runs, ({ record }) => `${utcDayAt(record.startedAt)} ${record.subject.id}`).values()) {
    const { record } = itemAt(alike, 0);
    const added = ([] as Answer[]).concat(...alike.map(rightAnswersIn));
    await changeCards(trx, playerId, { subjectId: record.subject.id, day: utcDayAt(record.startedAt), added }, nowMs);
  }

  let hasNewDay = false;
  for (const date of new Set(daysPlayed(runs.map(({ record }) => record))))
    if (await settleDay(trx, playerId, dayNumber(date))) hasNewDay = true;
  if (hasNewDay) await recountStreak(trx, playerId, nowMs);
}
