import { dayNumber } from '#core/calendar.ts';

export interface LocalTime {
  /** Days since 1970-01-01 on the zone's calendar. */
  day: number;
  /** Minutes after its midnight. */
  minute: number;
}

/** A zone's one spelling, or undefined if there is no such zone. */
export function zoneNamed(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export function localTimeAt(epochMs: number, timeZone: string): LocalTime {
  const digits = '2-digit';
  const parts = new Intl.DateTimeFormat('en', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: digits,
    day: digits,
    hour: digits,
    minute: digits,
  }).formatToParts(epochMs);
  const { year, month, day, hour, minute } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return { day: dayNumber(`${year}-${month}-${day}`), minute: Number(hour) * 60 + Number(minute) };
}
