import { cardAfter, type Answer, type Card } from './card.ts';
import { studyDayAt } from './day.ts';
import type { Direction, LogEntry } from './review-log.ts';

/** What a deck's log comes to. */
export interface Schedule {
  /** By item id. An item without a card is new. */
  cards: Record<Direction, ReadonlyMap<string, Card>>;
  /** How many answers were given on each study day that has any. */
  work: ReadonlyMap<number, number>;
  /** When the log last names each item as missed. It moves no card. */
  misses: ReadonlyMap<string, number>;
}

/**
 * Derives a deck's schedule from its log. Entries may come in any order and more than once. Only the cards that
 * they touch are worked out again, so an answer costs the same however long the log is.
 */
export interface Ledger {
  add(entry: LogEntry): void;
  /** Works out at most this many cards, and says whether all are done. It lets a caller spread a long log over time. */
  settle(mostCards: number): boolean;
  /** Settles the rest. Its maps are the ledger's own, and change with it. */
  schedule(): Schedule;
}

interface LoggedAnswer extends Answer {
  /** An imported answer has none. */
  id?: string;
}

interface Trail {
  itemId: string;
  direction: Direction;
  answers: LoggedAnswer[];
  /** The answers that `work` holds. */
  counted: LoggedAnswer[];
}

/** Leaves no tie that matters, so that every device replays the same answers in the same order. */
function inOrder(a: LoggedAnswer, b: LoggedAnswer): number {
  return (
    a.atMs - b.atMs || Number(a.id === undefined) - Number(b.id === undefined) || a.rating - b.rating || a.day - b.day
  );
}

function isImportedAgain(answer: LoggedAnswer, previous: LoggedAnswer | undefined): boolean {
  return previous?.atMs === answer.atMs && previous.id === undefined && answer.id === undefined;
}

export function createLedger(): Ledger {
  const trails = { forward: new Map<string, Trail>(), reverse: new Map<string, Trail>() };
  const cards = { forward: new Map<string, Card>(), reverse: new Map<string, Card>() };
  const work = new Map<number, number>();
  const misses = new Map<string, number>();
  /** Every entry so far, with the trail of those that can be undone. */
  const seen = new Map<string, Trail | undefined>();
  const undone = new Set<string | undefined>();
  const stale = new Set<Trail>();

  function append(itemId: string, direction: Direction, answer: LoggedAnswer): Trail {
    let trail = trails[direction].get(itemId);
    if (!trail) trails[direction].set(itemId, (trail = { itemId, direction, answers: [], counted: [] }));
    trail.answers.push(answer);
    stale.add(trail);
    return trail;
  }

  function count(answers: readonly Answer[], change: 1 | -1): void {
    for (const { day } of answers) {
      const total = (work.get(day) ?? 0) + change;
      if (total === 0) work.delete(day);
      else work.set(day, total);
    }
  }

  function replay(trail: Trail): void {
    count(trail.counted, -1);
    trail.counted = trail.answers
      .toSorted(inOrder)
      .filter((answer, index, all) => !undone.has(answer.id) && !isImportedAgain(answer, all[index - 1]));
    count(trail.counted, 1);
    const card = cardAfter(trail.counted);
    if (card) cards[trail.direction].set(trail.itemId, card);
    else cards[trail.direction].delete(trail.itemId);
  }

  function settle(mostCards: number): boolean {
    let done = 0;
    for (const trail of stale) {
      if (done++ === mostCards) return false;
      replay(trail);
      stale.delete(trail);
    }
    return true;
  }

  return {
    add(entry) {
      if (seen.has(entry.id)) return;
      seen.set(entry.id, undefined);
      if (entry.kind === 'review') {
        const { id, itemId, direction, atMs, rating, minutesAheadOfUtc } = entry;
        seen.set(id, append(itemId, direction, { id, atMs, rating, day: studyDayAt(atMs, minutesAheadOfUtc) }));
      } else if (entry.kind === 'undo') {
        undone.add(entry.reviewId);
        const trail = seen.get(entry.reviewId);
        if (trail) stale.add(trail);
      } else if (entry.kind === 'misses') {
        for (const itemId of entry.itemIds) misses.set(itemId, Math.max(entry.atMs, misses.get(itemId) ?? 0));
      } else {
        for (const [itemId, atMs, rating, minutesAheadOfUtc] of entry.rows) {
          append(itemId, 'forward', { id: undefined, atMs, rating, day: studyDayAt(atMs, minutesAheadOfUtc) });
        }
      }
    },
    settle,
    schedule() {
      settle(Infinity);
      return { cards, work, misses };
    },
  };
}
