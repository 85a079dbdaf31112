import { itemAt } from '#core/lists.ts';
import type { Warning } from '../reading.ts';
import { MOST_COLUMNS, namesTwoLanguages } from './columns.ts';
import { judgeFirstRow, shapeOf, type Verdict } from './guess-header.ts';
import { readHeading } from './headings.ts';
import { filledCount, isFilled, type Row } from './rows.ts';

const MOST_ROWS_ABOVE = 15;
const SAMPLE_ROWS = 50;
const SIDES = new Set<string>([
  'prompt',
  'answer',
  'correct',
  'wrong',
  'event',
  'date',
  'description',
  'explanation',
  'language',
  'noun',
]);

/** Columns that only go with a card's sides. Two of these alone, as in "Tag,day", are no table's headings. */
const EXTRAS = new Set<string>(['tags', 'id', 'kind', 'month', 'day', 'accepted', 'ignore']);

/** Words that a card has and a heading lacks, except as in "Back of the card". */
const SMALL_WORD = /(?<!\S|\b(?:of|de) )(?:an?|the|to|on|for|what|el|la|le|une?|una|der|die|das) |\bof an? /i;

/** "to answer, responder a la pregunta" is a card, for all the headings among its words. */
function isPairOfPhrases(filled: readonly string[]): boolean {
  const phrases = filled.map((cell) => cell.replace(/\(.*|\n.*/s, '').trim());
  return (
    phrases.length === 2 && phrases.every((text) => text.includes(' ')) && phrases.some((text) => SMALL_WORD.test(text))
  );
}

function isKnownHeader({ cells }: Row): boolean {
  const filled = cells.slice(0, MOST_COLUMNS).filter(isFilled);
  if (filled.length < 2 || isPairOfPhrases(filled)) return false;
  const known = filled.flatMap((cell) => readHeading(cell) ?? []);
  const concepts = new Set(known.filter(({ concept }) => concept !== 'letter').map(({ concept }) => concept));
  const hasValues = filled.some((cell) => /^\s*-?\d{3,}\s*$/.test(cell));
  const languages = known.filter(({ language }) => language).length;
  return concepts.size >= 2 && (languages >= 2 || known.length >= Math.min(4, filled.length * 0.3)) && !hasValues;
}

/** The index of a row of known headings. Whatever is above it must look like a title, and not like cards. */
export function findKnownHeader(rows: readonly Row[]): number | undefined {
  if (rows.length > 1 && rows.slice(0, 2).every(({ cells }) => namesTwoLanguages(cells))) return undefined;
  for (const [index, row] of rows.slice(0, MOST_ROWS_ABOVE).entries()) {
    const above = rows.slice(0, index).filter((other) => filledCount(other) >= Math.min(3, filledCount(row)));
    const isSetApart = (rows[index - 1]?.number ?? 0) < row.number - 1 && rows[index + 1]?.number === row.number + 1;
    // In "Capitals, unit 3" the comma is text, which shows by a space that the header lacks.
    const isLabel = ({ cells }: Row): boolean =>
      /^#|:\s*$/.test(cells[0] ?? '') || (/^ \S/.test(cells[1] ?? '') && /^\S/.test(row.cells[1] ?? ''));
    const mayBeHeader = isSetApart || above.every(isLabel) || (above.length === 1 && filledCount(row) > 3);
    if (mayBeHeader && isKnownHeader(row)) return index;
  }
  return undefined;
}

/** "Term,Definition" in the second row makes the first a title, though "front,back" after "hot,cold" is a card. */
function judgeBelowTitle(title: Row, row: Row): Verdict {
  const filled = row.cells.filter(isFilled).map((cell) => cell.trim());
  const namesSides = isKnownHeader(row) && filled.every((cell) => SIDES.has(readHeading(cell)?.sense ?? ''));
  if (!namesSides) return 'card';
  const isAllLower = [...title.cells.filter(isFilled), ...filled].every((cell) => shapeOf(cell.trim()) === 'lower');
  return isAllLower ? 'likely-card' : 'likely-header';
}

function namesOnlyExtras({ cells }: Row): boolean {
  const filled = cells.filter(isFilled);
  return filled.length === 2 && filled.every((cell) => EXTRAS.has(readHeading(cell)?.sense ?? ''));
}

/** The index of the row that may be the header, and what it looks like. */
function judgeTop(rows: readonly Row[]): [index: number, Verdict] {
  const known = findKnownHeader(rows);
  if (known !== undefined) return [known, namesOnlyExtras(itemAt(rows, known)) ? 'likely-card' : 'header'];
  const start = rows.findIndex((row) => filledCount(row) > 1);
  const [first, second, third] = [rows[start], rows[start + 1], rows[start + 2]];
  if (!first) return [-1, 'card'];
  const belowTitle = second && third ? judgeBelowTitle(first, second) : 'card';
  if (belowTitle !== 'card') return [start + 1, belowTitle];
  return [start, judgeFirstRow(first, rows.slice(start + 1, start + SAMPLE_ROWS))];
}

interface Found {
  /** Of the header among the rows, or -1. */
  index: number;
  /** The filled cells of the row that is the header, or would be if the person said so. */
  topRow?: string[];
  /** Where the content leaves room for the other reading. */
  doubt?: Warning;
}

export function findHeader(rows: readonly Row[], hasHeader: boolean | undefined): Found {
  const [index, verdict] = judgeTop(rows);
  const row = rows[index];
  if (!row) return { index: -1 };
  const isHeader = hasHeader ?? (verdict === 'header' || verdict === 'likely-header');
  const found = { index: isHeader ? index : -1, topRow: row.cells.slice(0, MOST_COLUMNS).filter(isFilled) };
  if (hasHeader !== undefined || verdict === 'header' || verdict === 'card') return found;
  const code = isHeader ? 'read_as_header' : 'read_as_card';
  return { ...found, doubt: { code, where: { unit: 'row', number: row.number }, detail: found.topRow.join(', ') } };
}
