import { DAY_MS, utcDayAt } from '#core/calendar.ts';
import { query, rowsWritten, type Database, type Trx } from '../database/database.ts';

/** Kept ready, so that a board need not read years of days for each of its players. */
export async function recountStreak(trx: Trx, playerId: string, nowMs: number): Promise<void> {
  const latestFirst = await query<{ day: number }>(
    trx,
    'select day from "learningDays" where "playerId" = ? and day <= ? and (settled = 1 or reviews > 0) order by day desc',
    [playerId, utcDayAt(nowMs) + 1],
  );
  const lastDay = latestFirst[0]?.day ?? 0;
  const days = latestFirst.filter(({ day }, index) => day === lastDay - index).length;
  await query(
    trx,
    `insert into streaks ("playerId", "lastDay", days) values (?, ?, ?)
    on conflict ("playerId") do update set "lastDay" = excluded."lastDay", days = excluded.days`,
    [playerId, lastDay, days],
  );
}

/** Counts a day for good. Tells whether that is news. */
export async function settleDay(trx: Trx, playerId: string, day: number): Promise<boolean> {
  const changed = await rowsWritten(
    trx,
    `insert into "learningDays" ("playerId", day, settled, reviews) values (?, ?, 1, 0)
    on conflict ("playerId", day) do update set settled = 1 where "learningDays".settled = 0`,
    [playerId, day],
  );
  return changed > 0;
}

export async function countReviews(trx: Trx, playerId: string, day: number, change: number): Promise<void> {
  await query(
    trx,
    `insert into "learningDays" ("playerId", day, settled, reviews) values (?, ?, 0, ?)
    on conflict ("playerId", day) do update set reviews = "learningDays".reviews + excluded.reviews`,
    [playerId, day, change],
  );
}

/** We do not know a player's time zone, so a streak lives until the day after its last has ended everywhere. */
export async function livingStreaks(db: Database, playerIds: string[], nowMs: number): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('streaks')
    .select(['playerId', 'days'])
    .where('playerId', 'in', playerIds)
    .where('lastDay', '>=', utcDayAt(nowMs - DAY_MS / 2) - 1)
    .execute();
  return new Map(rows.map(({ playerId, days }) => [playerId, days]));
}
