import type { LocalDate } from '#core/calendar.ts';
import type { Language } from './languages.ts';
import { useLanguage } from './text.ts';

export interface Format {
  number(value: number): string;
  /** 0.6 reads "60%". */
  percent(share: number): string;
  /** To a tenth of a second. */
  seconds(ms: number): string;
  date(date: LocalDate, options?: Intl.DateTimeFormatOptions): string;
  /** The player's own date at an instant. */
  day(epochMs: number): string;
  dateTime(epochMs: number): string;
  time(epochMs: number): string;
}

function createFormat(language: Language): Format {
  const number = new Intl.NumberFormat(language);
  const percent = new Intl.NumberFormat(language, { style: 'percent' });
  const seconds = new Intl.NumberFormat(language, {
    style: 'unit',
    unit: 'second',
    // The narrow Japanese form is a Latin s.
    unitDisplay: language === 'ja' ? 'short' : 'narrow',
    maximumFractionDigits: 1,
  });
  let day: Intl.DateTimeFormat | undefined;
  let dateTime: Intl.DateTimeFormat | undefined;
  let time: Intl.DateTimeFormat | undefined;
  return {
    number: (value) => number.format(value),
    percent: (share) => percent.format(share),
    seconds: (ms) => seconds.format(ms / 1000),
    date: (date, options = { dateStyle: 'medium' }) =>
      new Date(`${date}T00:00:00Z`).toLocaleDateString(language, { ...options, timeZone: 'UTC' }),
    day: (epochMs) => (day ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium' })).format(epochMs),
    time: (epochMs) => (time ??= new Intl.DateTimeFormat(language, { timeStyle: 'short' })).format(epochMs),
    dateTime: (epochMs) =>
      (dateTime ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' })).format(epochMs),
  };
}

const formats: Partial<Record<Language, Format>> = {};

function formatIn(language: Language): Format {
  return (formats[language] ??= createFormat(language));
}

export function useFormat(): Format {
  return formatIn(useLanguage());
}
