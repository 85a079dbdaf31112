/** A date on someone's own calendar, `YYYY-MM-DD`. It has no time and no zone, so clock changes cannot move it. */
export type LocalDate = string;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** Days since 1970-01-01. */
export function dayNumber(date: LocalDate): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS;
}

export function dateOfDay(day: number): LocalDate {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function isLocalDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const day = dayNumber(text);
  return Number.isFinite(day) && dateOfDay(day) === text;
}

export function addDays(date: LocalDate, days: number): LocalDate {
  return dateOfDay(dayNumber(date) + days);
}

/** The date at an instant, for someone whose clock is that many minutes ahead of UTC. */
export function localDateAt(epochMs: number, minutesAheadOfUtc: number): LocalDate {
  return dateOfDay(Math.floor((epochMs + minutesAheadOfUtc * MINUTE_MS) / DAY_MS));
}

/** 0 for Monday up to 6 for Sunday. */
export function weekdayOf(date: LocalDate): number {
  return (((dayNumber(date) + 3) % 7) + 7) % 7;
}

export function utcDayAt(epochMs: number): number {
  return Math.floor(epochMs / DAY_MS);
}

/** The Monday of a day's week. Day 0 was a Thursday. */
export function weekOfDay(day: number): number {
  return day - ((day + 3) % 7);
}

/** The Monday of an instant's week in UTC, as a day's number. */
export function weekAt(epochMs: number): number {
  return weekOfDay(utcDayAt(epochMs));
}
