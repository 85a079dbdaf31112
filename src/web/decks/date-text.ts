import { FIRST_PLAIN_YEAR, type HistoryDate } from '#core/history-date.ts';
import { printHistoryDate } from '#decks/dates.ts';

/** In figures, which read the same in every language, wherever `parseHistoryDate` gives those back exactly. */
export function dateText(date: HistoryDate): string {
  const { year, month, day } = date;
  if (year < FIRST_PLAIN_YEAR || year > 9999 || (month === 1 && day === 1)) return printHistoryDate(date);
  return [year, month, day].flatMap((part) => part?.toString().padStart(2, '0') ?? []).join('-');
}
