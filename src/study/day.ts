import { DAY_MS, MINUTE_MS } from '#core/calendar.ts';

const DAY_TURNS_AT_MS = 4 * 60 * MINUTE_MS;

/** Days since 1970-01-01 on a clock whose day turns at 04:00, so that a late night belongs to its evening. */
export function studyDayAt(epochMs: number, minutesAheadOfUtc: number): number {
  return Math.floor((epochMs + minutesAheadOfUtc * MINUTE_MS - DAY_TURNS_AT_MS) / DAY_MS);
}
