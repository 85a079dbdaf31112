import { checkItemCount, isBlank, startCollecting, type Draft } from '../collector.ts';
import { OWN_ID_HEADING, OWN_NOTATION } from '../own/csv.ts';
import type { ColumnRole, Place, ReadOptions, ReadResult, ReadTools, SkipReason } from '../reading.ts';
import { assignRoles, columnsByRole, describeColumns, holdsDates, layoutOf, type Column } from './columns.ts';
import { dateDoubt, firstDate, isYearWithEra, provenOrder, refine, yearAnswer } from './date-column.ts';
import { provenShortEnd } from './date-spellings.ts';
import { findHeader } from './header.ts';
import { HTML, TYPED, type Notation } from './notation.ts';
import { numberInHeading } from './headings.ts';
import { keyDoubter, keyReader, keysStandApart, quizFormat, type Choices } from './quiz.ts';
import { filledCount, isFilled, type Row } from './rows.ts';

const SAMPLE_ROWS = 200;

export interface Table {
  format: string;
  rows: Row[];
  /** Where the source keeps its headings apart from its rows. */
  header?: Row;
  separator?: string;
  /** Mends rows in which the separator was also typed as text. */
  mend?: (body: Row[], header: Row | undefined) => Row[];
}

function notationOf(titles: readonly string[]): Notation {
  if (titles.includes(OWN_ID_HEADING)) return OWN_NOTATION;
  const header = titles.join('|').toLowerCase();
  const isTimelineJs = /headline\|text|display date|media credit/.test(header);
  return isTimelineJs ? HTML : TYPED;
}

/** Rows that belong to the sheet and not to the deck: comments, rules, instructions, title slides. */
function isFurniture(row: Row, prompt: string, kind: string): boolean {
  if (/^(?:title|era)$/.test(kind) || /^text of the question\s*\(required/i.test(prompt)) return true;
  const filled = row.cells.filter(isFilled);
  return (
    (filled.length === 1 && /^#\s/.test(row.cells[0] ?? '')) ||
    filled.every((cell) => /^\s*:?[-=]{3,}:?\s*$/.test(cell))
  );
}

function sidesOfQuiz(
  { options }: Choices,
  right: number[],
  kind: string,
): { right: string[]; wrong: string[] } | SkipReason {
  if (/poll|open.?ended|draw|word cloud/.test(kind)) return 'unsupported_kind';
  if (/fill.in|typing/.test(kind)) return { right: options.filter(isFilled), wrong: [] };
  if (right.length === 0) return options.some(isFilled) ? 'no_right_answer' : 'no_answer';
  return {
    right: right.map((index) => options[index] ?? ''),
    wrong: options.filter((_, index) => !right.includes(index)),
  };
}

/** In "Correct answer, Answer 2, Answer 3" the key is the answer itself, and the options are the wrong ones. */
function settleKey(columns: readonly Column[], sample: readonly Row[]): void {
  const key = columns.find(({ role }) => role === 'correct');
  const options = columns.filter(({ role }) => role === 'option');
  if (!key) return;
  const choices = sample.map(({ cells }) => ({
    options: options.map(({ index }) => TYPED.plain(cells[index] ?? '')),
    key: TYPED.plain(cells[key.index] ?? ''),
  }));
  const isFirstOption = options.every(({ title, index }) => numberInHeading(title) > 1 && index > key.index);
  if (!isFirstOption && !keysStandApart(choices)) return;
  key.role = 'answer';
  for (const option of options) option.role = 'wrong';
}

/** Turns rows of cells into a deck, wherever the rows came from. */
export function readTable(table: Table, options: ReadOptions, tools: ReadTools): ReadResult {
  const { index: headerIndex, topRow, doubt } = findHeader(table.header ? [] : table.rows, options.hasHeader);
  const header = table.header ?? table.rows[headerIndex];
  const above = table.rows.slice(0, Math.max(0, headerIndex));
  const below = table.rows.slice(headerIndex + 1);
  checkItemCount(below.filter((row) => filledCount(row) > 1).length);
  if (!table.rows.some((row) => filledCount(row) > 1)) return { ok: false, code: 'one_column' };
  const body = table.mend?.(below, header) ?? below;
  const columns = describeColumns(header, body);
  if (options.columns) for (const column of columns) column.role = options.columns[column.index] ?? 'ignore';
  else assignRoles(columns);

  const titles = columns.map(({ title }) => title);
  const template = quizFormat([above[0]?.cells[0] ?? '', ...titles]);
  if (!options.columns && !template) settleKey(columns, body.slice(0, SAMPLE_ROWS));
  const notation = notationOf(titles);
  const isOwn = notation === OWN_NOTATION;
  const layout = { ...layoutOf(columns, header !== undefined, table.separator), ...(topRow && { topRow }) };
  const byRole = columnsByRole(columns);
  const cells = (row: Row, role: ColumnRole): string[] =>
    byRole.get(role)?.map(({ index }) => notation.plain(row.cells[index] ?? '')) ?? [];
  const cell = (row: Row, role: ColumnRole): string =>
    byRole.has(role) ? cells(row, role).filter(isFilled).join('\n') : '';
  const choicesOf = (row: Row): Choices => ({ options: cells(row, 'option'), key: cell(row, 'correct') });
  const isQuiz = byRole.has('option');
  const isTimeline = !isQuiz && !byRole.has('answer') && byRole.has('date');
  const kindIndex = isQuiz || isTimeline ? columns.findIndex(({ heading }) => heading?.sense === 'kind') : -1;
  const keyed = isQuiz ? body.slice(0, SAMPLE_ROWS).map(choicesOf) : [];
  const isKeyInDoubt = isQuiz && !template ? keyDoubter(keyed) : undefined;
  const readKey = keyReader(keyed, {
    isTemplate: template !== undefined,
    isLettered: /(?:^| )a$/i.test(byRole.get('option')?.[0]?.title ?? ''),
  });
  const dateRole = isOwn || byRole.has('date') || !byRole.get('answer')?.some(holdsDates) ? 'date' : 'answer';
  const allDates = body.flatMap((row) => cells(row, dateRole));
  const order = options.dateOrder ?? provenOrder(allDates);
  const shortEnd = provenShortEnd(allDates);

  const collector = startCollecting(body.length, tools);
  if (doubt) collector.warn(doubt);
  const placeOf = ({ number }: Row): Place => ({ unit: 'row', number });
  for (const row of above) if (filledCount(row) > 1) collector.skip(placeOf(row), 'above_header', row.cells.join(' '));
  for (const row of body) {
    const where = placeOf(row);
    const prompt = cell(row, 'prompt');
    // Blooket marks a question to be typed in a column that has no heading.
    const isTyped =
      isQuiz && [...cells(row, 'ignore'), ...cells(row, 'correct')].some((text) => /(?:^|[,;])typing$/i.test(text));
    const kind = isTyped ? 'typing' : (row.cells[kindIndex]?.trim().toLowerCase() ?? '');
    const isDated = !isOwn && !byRole.has('date') && isYearWithEra(cell(row, 'answer'));
    const dateTexts = cells(row, isDated ? 'answer' : dateRole).filter(isFilled);
    const [dateText = ''] = dateTexts;
    const typedAnswer = isTimeline ? dateText : cell(row, 'answer');
    // A template numbers its rows, and fills in their time limits, before anyone writes in them.
    const isUnused = !prompt && !typedAnswer && !cell(row, 'option') && !/\p{L}/u.test(row.cells.join(''));
    if (isUnused || (!isOwn && isFurniture(row, prompt, kind))) continue;
    const sides = isQuiz
      ? sidesOfQuiz(choicesOf(row), readKey(choicesOf(row)), kind)
      : { right: [typedAnswer], wrong: [] };
    if (row.hasUnclosedQuote || typeof sides === 'string') {
      collector.skip(where, typeof sides === 'string' && !row.hasUnclosedQuote ? sides : 'unclosed_quote', prompt);
      continue;
    }
    const parsed = firstDate(dateTexts, order, shortEnd);
    if (!parsed.ok && parsed.code === 'ambiguous_date')
      return { ok: false, code: parsed.code, detail: dateText, where, table: layout };
    const date = parsed.ok ? refine(parsed.value, cell(row, 'month'), cell(row, 'day')) : undefined;
    const [answer = '', ...alsoRight] = sides.right;
    const [title, explanation] = [notation.rich(prompt), notation.rich(cell(row, 'explanation'))];
    // A slide of a timeline needs no headline.
    const isUntitled = notation === HTML && isBlank(title);
    const draft: Draft = {
      prompt: isUntitled ? explanation : title,
      explanation: isUntitled ? '' : explanation,
      id: cell(row, 'id'),
      answer: isTimeline && date ? yearAnswer(date) : notation.rich(answer),
      wrong: [...sides.wrong, ...cells(row, 'wrong')].map(notation.rich),
      accepted: [...alsoRight, ...cells(row, 'accepted')],
      date,
      tags: notation.tags(cell(row, 'tags')),
    };
    if (!collector.add(where, draft)) continue;
    if (row.hasExtraCells && !isTyped) collector.warn({ code: 'extra_cells', where, detail: row.cells.at(-1) ?? '' });
    if (isKeyInDoubt?.(choicesOf(row)))
      collector.warn({ code: 'ambiguous_key', where, detail: `${cell(row, 'correct')} → ${answer}` });
    const code = dateText ? dateDoubt(dateText, date, shortEnd) : undefined;
    // Among answers, one that is no date is no loss.
    if (code && (dateRole === 'date' || code !== 'not_a_date')) collector.warn({ code, where, detail: dateText });
  }

  const [promptLanguage, answerLanguage] = (['prompt', 'answer'] as const).map(
    (role) => byRole.get(role)?.[0]?.heading?.language,
  );
  return collector.finish({
    format: template ?? (isTimeline ? 'timeline' : table.format),
    // A file's name is the better title, since a template's first row only names the template.
    title: options.fileName ? '' : (above[0]?.cells.find(isFilled)?.trim() ?? ''),
    ...(promptLanguage && { promptLanguage }),
    ...(answerLanguage && { answerLanguage }),
    table: layout,
  });
}
