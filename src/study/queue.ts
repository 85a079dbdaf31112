import { sum } from '#core/lists.ts';
import type { Item } from '#decks/deck.ts';
import type { Schedule } from './ledger.ts';
import type { StudyOptions } from './review-log.ts';

export const PILES = ['missed', 'learning', 'review', 'new'] as const;
export type Pile = (typeof PILES)[number];

/** What is left to study today, each pile in the order in which it is offered. */
export interface Queue extends Record<Pile, Item[]> {
  /** Reviews that are due, but past today's cap. */
  heldBack: number;
  /** New cards that today's cap leaves for other days. */
  newLater: number;
  /** New cards that were first answered today. */
  newDone: number;
}

export interface Situation {
  items: readonly Item[];
  schedule: Schedule;
  /** From `lastMisses`. */
  misses: ReadonlyMap<string, number>;
  options: Pick<StudyOptions, 'direction' | 'newPerDay' | 'reviewsPerDay'>;
  /** The study day. */
  today: number;
}

function missedAtMs({ schedule, misses }: Situation, itemId: string): number {
  return Math.max(misses.get(itemId) ?? -Infinity, schedule.misses.get(itemId) ?? -Infinity);
}

/** An item leaves the missed list once it has been studied, in either direction. */
function isMissed(situation: Situation, itemId: string): boolean {
  const atMs = missedAtMs(situation, itemId);
  if (atMs === -Infinity) return false;
  const { forward, reverse } = situation.schedule.cards;
  return [forward, reverse].every((side) => (side.get(itemId)?.lastMs ?? -Infinity) < atMs);
}

/** The first items in the order of their keys. A backlog has few distinct days, so only those are sorted. */
function firstOf(groups: ReadonlyMap<number, Item[]>, count: number): Item[] {
  const first: Item[] = [];
  for (const [, group] of [...groups].toSorted(([a], [b]) => a - b)) {
    for (const item of group.slice(0, Math.max(0, count - first.length))) first.push(item);
  }
  return first;
}

function addTo(groups: Map<number, Item[]>, key: number, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Missed items and today's learning are always offered. They use up the caps, which hold back the rest. */
export function queueOf(situation: Situation): Queue {
  const { items, schedule, options, today } = situation;
  const cards = schedule.cards[options.direction];
  const missed: Item[] = [];
  const fresh: Item[] = [];
  const learning = new Map<number, Item[]>();
  const due = new Map<number, Item[]>();
  const left = { new: options.newPerDay, reviews: options.reviewsPerDay };
  let newDone = 0;
  for (const item of items) {
    const card = cards.get(item.id);
    if (card?.firstDay === today) newDone++;
    else if (card?.lastDay === today) left.reviews--;

    if (isMissed(situation, item.id)) {
      missed.push(item);
      if (!card) left.new--;
      else if (card.lastDay !== today) left.reviews--;
    } else if (!card) fresh.push(item);
    else if (card.dueMs !== undefined && card.lastDay >= today) addTo(learning, card.dueMs, item);
    else if (card.dueDay <= today) addTo(due, card.dueDay, item);
  }
  const review = firstOf(due, left.reviews);
  const offered = fresh.slice(0, Math.max(0, left.new - newDone));
  return {
    missed: missed.toSorted((a, b) => missedAtMs(situation, b.id) - missedAtMs(situation, a.id)),
    learning: firstOf(learning, Infinity),
    review,
    new: offered,
    heldBack: sum([...due.values()].map((group) => group.length)) - review.length,
    newLater: fresh.length - offered.length,
    newDone,
  };
}

/** All but the new cards, which can wait without being forgotten. */
export function dueCount(queue: Queue): number {
  return queue.missed.length + queue.learning.length + queue.review.length;
}

export function leftCount(queue: Queue): number {
  return dueCount(queue) + queue.new.length;
}

/** How many cards fall due on each of the days from today, whatever the caps. Today's holds the overdue. */
export function forecastOf({ items, schedule, options, today }: Situation, days: number): number[] {
  const counts = Array.from({ length: days }, () => 0);
  for (const { id } of items) {
    const dueDay = schedule.cards[options.direction].get(id)?.dueDay ?? Infinity;
    const ahead = Math.max(0, dueDay - today);
    if (ahead < days) counts[ahead] = (counts[ahead] ?? 0) + 1;
  }
  return counts;
}
