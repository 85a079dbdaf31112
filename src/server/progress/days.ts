import { dayNumber, utcDayAt } from '#core/calendar.ts';
import type { RunHeader } from '#core/run-record.ts';
import { enterDeed, sumDay, type Day, type DaySum } from '#progress/days.ts';
import { deedOfEntry, deedOfRun, type Deed, type Mark } from '#progress/deeds.ts';
import type { LogEntry } from '#study/review-log.ts';
import { query, type Database, type Trx } from '../database/database.ts';

// A device names the days and the cards. Without these limits one account could make each reading last seconds.
const FIRST_DAY = dayNumber('2010-01-01');
const MOST_DAYS_AHEAD = 2;
const MOST_MARKS_A_DAY = 20_000;

/** Of the runs and reviews stored after one change and up to another. A run that failed its check earns nothing. */
export async function deedsBetween(trx: Trx, playerId: string, after: number, upTo: number): Promise<Deed[]> {
  const range = [playerId, after, upTo];
  const rows = await query<{ kind: 'run' | 'review'; json: string }>(
    trx,
    `select 'run' as kind, record as json from runs where "playerId" = ? and change > ? and change <= ? and trust <> 'practice'
    union all select kind, body from documents where "playerId" = ? and change > ? and change <= ?
      and kind = 'review' and body not like '%"kind":"history"%'`,
    [...range, ...range],
  );
  return rows.flatMap(
    ({ kind, json }) =>
      (kind === 'run' ? deedOfRun(JSON.parse(json) as RunHeader) : deedOfEntry(JSON.parse(json) as LogEntry)) ?? [],
  );
}

async function readDay(trx: Trx, playerId: string, day: number): Promise<Day> {
  const [row] = await query<{ sum: string; marks: string }>(
    trx,
    'select sum, marks from "progressDays" where "playerId" = ? and day = ?',
    [playerId, day],
  );
  if (!row) return { day, atMs: 0, marks: new Map() };
  return { day, atMs: (JSON.parse(row.sum) as DaySum).atMs, marks: new Map(JSON.parse(row.marks) as Mark[]) };
}

/** Reads and writes only the days of these deeds. Tells whether any has changed. */
export async function storeDeeds(trx: Trx, playerId: string, all: readonly Deed[], nowMs: number): Promise<boolean> {
  const deeds = all.filter(({ day }) => day >= FIRST_DAY && day <= utcDayAt(nowMs) + MOST_DAYS_AHEAD);
  const days = new Map<number, Day>();
  for (const day of new Set(deeds.map((deed) => deed.day))) days.set(day, await readDay(trx, playerId, day));
  const hasRoom = ({ day }: Deed): boolean => (days.get(day)?.marks.size ?? 0) < MOST_MARKS_A_DAY;
  const changed = new Set(deeds.filter((deed) => hasRoom(deed) && enterDeed(days, deed)).map(({ day }) => day));
  for (const day of days.values()) {
    if (!changed.has(day.day)) continue;
    await query(
      trx,
      `insert into "progressDays" ("playerId", day, sum, marks) values (?, ?, ?, ?)
      on conflict ("playerId", day) do update set sum = excluded.sum, marks = excluded.marks`,
      [playerId, day.day, JSON.stringify(sumDay(day)), JSON.stringify([...day.marks])],
    );
  }
  return changed.size > 0;
}

export async function readSums(db: Database, playerId: string): Promise<DaySum[]> {
  const rows = await query<{ sum: string }>(db, 'select sum from "progressDays" where "playerId" = ?', [playerId]);
  return rows.map(({ sum }) => JSON.parse(sum) as DaySum);
}
