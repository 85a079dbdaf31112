import { DAY_MS } from '#core/calendar.ts';
import { isMonthOrSpan } from './date-spellings.ts';

const DAYS_FROM_1900_TO_1970 = 25_569;
const DAYS_FROM_1904_TO_1970 = 24_107;
/** Excel counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;
const LAST_DAY = 2_958_465;

/** The formats that a workbook names only by number. 27–36 and 50–58 are East Asian dates. */
export function builtInFormat(id: number): string {
  if (id === 17) return 'mmm-yy';
  if ((id >= 14 && id <= 16) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'yyyy-mm-dd';
  const others: Record<number, string> = {
    2: '0.00',
    9: '0%',
    10: '0.00%',
    12: '# ?/?',
    13: '# ??/??',
    18: 'h:mm',
    19: 'h:mm:ss',
    20: 'h:mm',
    21: 'h:mm:ss',
    22: 'yyyy-mm-dd h:mm',
    45: 'mm:ss',
    46: 'h:mm:ss',
  };
  return others[id] ?? '';
}

/** Fifteen digits, as a spreadsheet shows them: 0.1 + 0.2 is stored as 0.30000000000000004. */
function rounded(value: number): string {
  return String(Number(value.toPrecision(15)));
}

function fraction(value: number): string {
  for (let below = 2; below < 100 && !Number.isInteger(value); below++) {
    const above = Math.round(Math.abs(value) * below);
    if (Math.abs(above / below - Math.abs(value)) > 1e-9) continue;
    return `${value < 0 ? '-' : ''}${above > below ? `${Math.floor(above / below)} ` : ''}${above % below}/${below}`;
  }
  return rounded(value);
}

/** A cell that holds August 1907 must not pass for the years 1907-08. */
function surelyMonth(yearMonth: string): string {
  return isMonthOrSpan(yearMonth) ? yearMonth.split('-').toReversed().join('/') : yearMonth;
}

/** A number as its cell shows it, except that a date is year first, which cannot be misread. */
export function showNumber(value: number, format: string, countsFrom1904: boolean): string {
  const code = (format.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*].|general/gi, '').split(';')[0] ?? '').toLowerCase();
  if (/[ymdhs]/.test(code) && Math.abs(value) <= LAST_DAY) {
    const from1900 = DAYS_FROM_1900_TO_1970 - (value > 0 && value < FALSE_LEAP_DAY ? 1 : 0);
    const ms = (value - (countsFrom1904 ? DAYS_FROM_1904_TO_1970 : from1900)) * DAY_MS;
    const [date = '', time = ''] = new Date(Math.round(ms / 1000) * 1000).toISOString().split('T');
    const clock = time.slice(code.includes('h') ? 0 : 3, code.includes('s') ? 8 : 5).replace(/^0/, '');
    if (/[hs]/.test(code) && !/[yd]/.test(code)) return clock;
    if (!code.includes('d')) return code.includes('m') ? surelyMonth(date.slice(0, -3)) : date.slice(0, -6);
    return code.includes('h') && !time.startsWith('00:00:00') ? `${date} ${clock}` : date;
  }
  if (code.includes('?/')) return fraction(value);
  const [, whole = '', decimals = '', percent = ''] = /^(0+)(?:\.(0{1,15}))?(%)?$/.exec(code) ?? [];
  if (!whole) return rounded(value);
  const [before = '', after] = (percent ? value * 100 : value).toFixed(decimals.length).split('.');
  return (value < 0 ? before : before.padStart(whole.length, '0')) + (after ? `.${after}` : '') + percent;
}
