/** A date in history, as exact as it is known. Years are signed and there is no year 0: −44 is 44 BCE. */
export interface HistoryDate {
  year: number;
  month?: number;
  day?: number;
}

export interface YearMonth {
  year: number;
  month: number;
}

/** An earlier year is written with its era. */
export const FIRST_PLAIN_YEAR = 1000;

export const MONTHS_IN_YEAR = 12;

/** Months since January of 1 BCE: an unbroken scale on which 1 BCE and 1 CE are neighbours. */
export function monthIndex({ year, month }: YearMonth): number {
  return (year < 0 ? year + 1 : year) * MONTHS_IN_YEAR + month - 1;
}

export function monthAt(index: number): YearMonth {
  const unbrokenYear = Math.floor(index / MONTHS_IN_YEAR);
  return {
    year: unbrokenYear <= 0 ? unbrokenYear - 1 : unbrokenYear,
    month: index - unbrokenYear * MONTHS_IN_YEAR + 1,
  };
}

const BEFORE_ERA = String.raw`b\.? ?c\.?(?: ?e\.?)?|tcn|trước công nguyên`;
const IN_ERA = String.raw`c\.? ?e\.?|a\.? ?d\.?|scn|cn|sau công nguyên`;
const YEAR_PATTERN = new RegExp(
  String.raw`^(?:năm ?)?(?:(?<sign>-|紀元前|前|${BEFORE_ERA})|西暦|${IN_ERA})? ?(?<digits>\d{1,11})年? ?(?:(?<era>${BEFORE_ERA})|${IN_ERA})?$`,
);

/** Reads a year as people type it: "1969", "44 BCE", "44 BC", "-44", "AD 79", "44 TCN", "紀元前44年". */
export function parseYear(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().toLowerCase().replace(/^[−–]/, '-');
  const parts = YEAR_PATTERN.exec(plain)?.groups;
  const size = Number(parts?.digits);
  if (!parts || size === 0) return undefined;
  return parts.sign || parts.era ? -size : size;
}
