import { addDays, dayNumber } from '#core/calendar.ts';
import type { HistoryDate } from '#core/history-date.ts';
import { groupBy, itemAt, range, repeated } from '#core/lists.ts';
import { sameTextKey } from '#decks/rich-text.ts';
import type { Authored, ContentReport, ContentSource } from '../authoring.ts';
import type { Breach } from '../bank-fields.ts';
import { holdsYear } from './mask.ts';
import { FOLDER, publish, readPuzzles } from './publish.ts';
import type { AuthoredEvent, AuthoredPuzzle } from './schemas.ts';

const FIRST_DATE = '2026-11-26';
const FEWEST_PUZZLES = 400;
const LARGEST_REGION_PERCENT = 40;
const SHARD_LIMIT_BYTES = 200_000;
const FAMOUS_FROM_TIER = 4;
const OBSCURE_UP_TO_TIER = 2;
const MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** The last of the Julian calendar in Europe. Until then a century's year was a leap year somewhere. */
const LAST_JULIAN_YEAR = 1923;

const READS_AS_DATE = [
  /(?:^|[^\d,.]|\D[,.])\d{3,4}(?!\d|[,.]\d)/,
  /\b\d+ ?(?:BCE?|CE|AD)\b|\bAD ?\d/,
  /\b\d0s\b/,
  /(?:\dst|\dnd|\drd|\dth|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|teenth|twentieth)[ -]centur/i,
];

function givesDate(text: string, years: readonly number[]): boolean {
  return READS_AS_DATE.some((pattern) => pattern.test(text)) || years.some((year) => holdsYear(text, year));
}

function isPossible({ year, month, day }: HistoryDate): boolean {
  if (day === undefined) return true;
  if (month === undefined || day > itemAt(MONTH_LENGTHS, month - 1)) return false;
  if (month !== 2 || day !== 29) return true;
  const isSkippedLeap = year > LAST_JULIAN_YEAR && year % 100 === 0 && year % 400 !== 0;
  return (year < 0 ? year + 1 : year) % 4 === 0 && !isSkippedLeap;
}

/** The rules on one event. */
export function* eventBreaches(event: AuthoredEvent, playYear: number): Generator<Breach> {
  for (const field of ['title', 'blurb'] as const) {
    if (givesDate(event[field], [event.year])) yield { field, code: 'holds_year', text: `its ${field} holds a year` };
  }
  if (!isPossible(event)) yield { field: 'day', code: 'impossible_date', text: 'its date is impossible' };
  if (event.year >= playYear)
    yield { field: 'year', code: 'too_late', value: playYear, text: "its year is not before the puzzle's" };
  if (!event.revealBlurb) yield { field: 'revealBlurb', code: 'required', text: 'it has no reveal text' };
}

/** The rules on a puzzle's five together, which bind the built-in ones and only advise an admin. */
export function* mixProblems(events: readonly AuthoredEvent[]): Generator<string> {
  const tiers = events.map((event) => event.popularity_tier);
  const steps = events.slice(1).map(({ year }, index) => year - itemAt(events, index).year);
  if (steps.every((step) => step >= 0) || steps.every((step) => step <= 0)) yield 'the events are in date order';
  if (Math.max(...tiers) < FAMOUS_FROM_TIER) yield 'no event is famous (tier 4 or 5)';
  if (Math.min(...tiers) > OBSCURE_UP_TO_TIER) yield 'no event is obscure (tier 1 or 2)';
}

function* puzzleProblems({ name, value }: Authored<AuthoredPuzzle>, source: ContentSource): Generator<string> {
  const { playDate, tag, events } = value;
  const years = events.map(({ year }) => year);
  if (playDate !== name) yield `the playDate ${playDate} is not the file's name`;
  if (givesDate(tag, years)) yield 'the tag holds a year';
  yield* mixProblems(events);
  for (const icon of repeated(events.map((event) => event.icon))) yield `the icon "${icon}" is used twice`;
  for (const event of events) {
    for (const { text } of eventBreaches(event, Number.parseInt(playDate, 10))) yield `"${event.title}": ${text}`;
    if (!source.icon(event.icon)) yield `"${event.title}": no icon is named "${event.icon}"`;
  }
}

function* repeats(puzzles: readonly Authored<AuthoredPuzzle>[]): Generator<string> {
  const firstPaths = new Map<string, string>();
  for (const { path, value } of puzzles) {
    const names = value.events.flatMap(({ title, wikipedia }) => [
      `the event "${title}"`,
      `the article "${wikipedia}"`,
    ]);
    for (const name of [`the tag "${value.tag}"`, ...names]) {
      const firstPath = firstPaths.get(sameTextKey(name));
      if (firstPath) yield `${path}: ${name} is already used in ${firstPath}`;
      else firstPaths.set(sameTextKey(name), path);
    }
  }
}

function* scheduleProblems(dates: readonly string[]): Generator<string> {
  if (dates.length < FEWEST_PUZZLES) yield `${FOLDER}: ${dates.length} puzzles, fewer than ${FEWEST_PUZZLES}`;
  const days = dayNumber(dates.at(-1) ?? FIRST_DATE) - dayNumber(FIRST_DATE) + 1;
  for (const date of range(days).map((day) => addDays(FIRST_DATE, day))) {
    if (!dates.includes(date)) yield `${FOLDER}/${date}.json: missing, so the days are not consecutive`;
  }
}

function* regionProblems(events: readonly AuthoredEvent[]): Generator<string> {
  for (const [region, { length }] of groupBy(events, (event) => event.region)) {
    if (length * 100 <= events.length * LARGEST_REGION_PERCENT) continue;
    yield `${FOLDER}: ${region} has ${length} of ${events.length} events, more than ${LARGEST_REGION_PERCENT} %`;
  }
}

function* shardProblems(source: ContentSource): Generator<string> {
  for (const [path, text] of publish(source)) {
    const bytes = path.endsWith('.json') ? new TextEncoder().encode(text).length : 0;
    if (bytes >= SHARD_LIMIT_BYTES) yield `${FOLDER}: ${path} would be ${bytes} bytes, not under ${SHARD_LIMIT_BYTES}`;
  }
}

export function check(source: ContentSource): ContentReport {
  const problems: string[] = [];
  const puzzles = readPuzzles(source, problems);
  const events = puzzles.flatMap(({ value }) => value.events);
  for (const puzzle of puzzles) {
    for (const problem of puzzleProblems(puzzle, source)) problems.push(`${puzzle.path}: ${problem}`);
  }
  problems.push(
    ...repeats(puzzles),
    ...scheduleProblems(puzzles.map(({ value }) => value.playDate)),
    ...regionProblems(events),
    ...shardProblems(source),
  );
  return { counts: { puzzles: puzzles.length, events: events.length }, problems };
}
