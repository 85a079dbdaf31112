import { dayNumber, HOUR_MS, localDateAt, MINUTE_MS } from '#core/calendar.ts';
import { countRight } from '#core/rules.ts';
import { isFinished, type FinishedRun, type RunHeader } from '#core/run-record.ts';
import { deckIdOf } from '#decks/deck.ts';
import type { Feats } from '#games/feats.ts';
import { FEATS } from '#games/registry-feats.ts';
import { studyDayAt } from '#study/day.ts';
import type { LogEntry } from '#study/review-log.ts';
import { CARD_XP, FEWEST_CARDS, SCORE_XP, STUDY_MOMENT_MS } from './numbers.ts';

/** A `name` or a `name/thing`, with a value. Of equal keys on one day only the highest counts. */
export type Mark = [key: string, value: number];

/** What a run, a review or a fact leaves on the player's day. */
export interface Deed {
  day: number;
  atMs: number;
  marks: Mark[];
}

/** Something that only the server knows, such as a challenge won. */
export interface Fact {
  key: string;
  value: number;
  atMs: number;
}

const AGAIN = 1;
const NIGHT_ENDS_AT_HOUR = 4;
const DAWN = { fromHour: 5, untilHour: 7 };
const LONGEST_ITEM_KEY = 64;

type Items = FinishedRun['outcome']['items'];

/** Without its deck's id, so that a copy of a deck holds the same cards. */
const keyOfItem = (itemId: string): string => itemId.slice(-LONGEST_ITEM_KEY);

function hourMarks(atMs: number, minutesAheadOfUtc: number | undefined): Mark[] {
  if (minutesAheadOfUtc === undefined) return [];
  const hour = Math.floor((atMs + minutesAheadOfUtc * MINUTE_MS) / HOUR_MS) % 24;
  if (hour < NIGHT_ENDS_AT_HOUR) return [['night', 1]];
  return hour >= DAWN.fromHour && hour < DAWN.untilHour ? [['dawn', 1]] : [];
}

/** 1 when all is right, and 0 at what blind tapping gets. Leaving after a lucky answer or two proves little. */
function knowledgeOf(answers: Items, chance: number): number {
  const right = countRight(answers);
  return Math.max(0, right - chance * answers.length) / ((1 - chance) * Math.max(answers.length, FEWEST_CARDS));
}

/** Of different cards, so that a tiny deck gives no long streak. */
function mostInARow(items: Items): number {
  const row = new Set<string>();
  let most = 0;
  for (const { id, verdict } of items) {
    if (verdict === 'right') most = Math.max(most, row.add(id).size);
    else row.clear();
  }
  return most;
}

function featMarks(run: FinishedRun, { game, list, parScore }: Feats, knowledge: number): Mark[] {
  const { items, score, endedEarly } = run.outcome;
  return [
    [`score/${game}`, Math.round(SCORE_XP * Math.min(1, score / parScore) * knowledge)],
    ['perfect', Number(!endedEarly && items.every(({ verdict }) => verdict === 'right'))],
    ...list.map((feat): Mark => {
      if ('figure' in feat) return [feat.id, feat.figure(run)];
      const thing = feat.thing(run);
      return [`${feat.id}/${thing}`, Number(thing !== undefined)];
    }),
  ];
}

/** Undefined for a run that is not over, or has no answer. */
export function deedOfRun(run: RunHeader): Deed | undefined {
  const feats = FEATS.find(({ game }) => game === run.game);
  if (!feats || !isFinished(run)) return undefined;
  const { game, subject, startedAt, language, outcome } = run;
  const answers = outcome.items.filter(({ verdict }) => verdict !== 'skipped');
  if (answers.length === 0) return undefined;

  const knowledge = knowledgeOf(answers, feats.chance);
  const cardXp = CARD_XP.find(({ from }) => knowledge >= from)?.xp ?? 0;
  const place = deckIdOf(subject) === undefined ? subject.id : '';
  const isFull = new Set(answers.map(({ id }) => id)).size >= FEWEST_CARDS;
  const marks: Mark[] = [
    [`game/${game}`, 1],
    [`language/${language}`, Number(language !== undefined)],
    ['in-a-row', mostInARow(outcome.items)],
    ...hourMarks(startedAt, run.minutesAheadOfUtc),
    ...answers.map(({ id, verdict }): Mark => [`card/${place}/${keyOfItem(id)}`, verdict === 'right' ? cardXp : 0]),
    ...(isFull ? featMarks(run, feats, knowledge) : []),
  ];
  return { day: dayNumber(run.localDate), atMs: startedAt, marks: marks.filter(([, value]) => value > 0) };
}

/** Imported history earns nothing. An undo takes nothing back: its card pays once that day either way. */
export function deedOfEntry(entry: LogEntry): Deed | undefined {
  if (entry.kind !== 'review') return undefined;
  const { itemId, rating, minutesAheadOfUtc } = entry;
  const atMs = Math.floor(entry.atMs);
  const marks: Mark[] = [['study-day', 1], ...hourMarks(atMs, minutesAheadOfUtc)];
  if (rating !== AGAIN)
    marks.push([`recalled/${keyOfItem(itemId)}`, 1], [`moment/${Math.floor(atMs / STUDY_MOMENT_MS)}`, 1]);
  return { day: studyDayAt(atMs, minutesAheadOfUtc), atMs, marks };
}

export function deedOfFact({ key, value, atMs }: Fact): Deed {
  return { day: dayNumber(localDateAt(atMs, 0)), atMs, marks: [[key, value]] };
}
