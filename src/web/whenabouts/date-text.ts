import { FIRST_PLAIN_YEAR, MONTHS_IN_YEAR, type HistoryDate } from '#core/history-date.ts';
import type { Face, Placement } from '#games/whenabouts/types.ts';
import { useLanguage } from '../i18n/text.ts';
import { useText } from './text.ts';

/** Lends its months and days to any year, 29 February included. */
const LEAP_YEAR = 2000;

export interface DateText {
  year(year: number): string;
  /** Short enough for the ruler. */
  mark(year: number): string;
  month(month: number): string;
  date(date: HistoryDate): string;
  /** With its month only where the card asks for one. */
  guess(placement: Placement, face: Face): string;
  miss(placement: Placement): string;
}

// Kept, since making a formatter is slow and the ruler asks on every frame.
const formatters = new Map<string, Intl.DateTimeFormat>();

function withinYear(language: string, style: 'short' | 'long', month: number, day?: number): string {
  const key = `${language}/${style}/${day === undefined}`;
  const formatter =
    formatters.get(key) ??
    new Intl.DateTimeFormat(language, {
      month: style,
      day: day === undefined ? undefined : 'numeric',
      timeZone: 'UTC',
    });
  formatters.set(key, formatter);
  return formatter.format(Date.UTC(LEAP_YEAR, month - 1, day ?? 1));
}

export function useDateText(): DateText {
  const t = useText();
  const language = useLanguage();
  const yearText = (year: number): string => {
    if (year < 0) return t('year.before', { year: -year });
    return t(year < FIRST_PLAIN_YEAR ? 'year.early' : 'year.plain', { year });
  };
  const dateText = ({ year, month, day }: HistoryDate): string => {
    if (month === undefined) return yearText(year);
    const within = withinYear(language, 'long', month, day);
    return t(day === undefined ? 'date.month' : 'date.day', { within, year: yearText(year) });
  };
  return {
    year: yearText,
    mark: (year) => (year < 0 ? t('year.mark', { year: -year }) : String(year)),
    month: (month) => withinYear(language, 'short', month),
    date: dateText,
    guess: ({ guess }, { asksMonth }) => dateText(asksMonth ? guess : { year: guess.year }),
    miss({ monthsOff }) {
      if (monthsOff === 0) return t('miss.none');
      const side = monthsOff < 0 ? 'early' : 'late';
      const months = Math.abs(monthsOff);
      if (months < MONTHS_IN_YEAR) return t(`miss.months.${side}`, { count: months });
      return t(`miss.years.${side}`, { count: Math.round(months / MONTHS_IN_YEAR) });
    },
  };
}
