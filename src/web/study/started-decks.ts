import { use } from 'react';
import { deckIdOf } from '#decks/deck.ts';
import { missesOf } from '#study/missed.ts';
import { dueCount, leftCount, queueOf, type Queue } from '#study/queue.ts';
import { readDeck, useDeckList, type DeckEntry } from '../decks/library.ts';
import { useRuns } from '../storage/runs.ts';
import { useAllSchedules, useSituations } from './records.ts';

export interface StartedDeck {
  entry: DeckEntry;
  queue: Queue;
}

/** The decks that have been studied or have misses, the most due first. No other deck's items are read. */
export function useStartedDecks(): StartedDeck[] {
  const entries = useDeckList();
  const schedules = useAllSchedules();
  const situationOf = useSituations();
  const withMisses = new Set(useRuns().map((run) => missesOf(run).length > 0 && deckIdOf(run.subject)));
  const reads = entries
    .filter(({ id }) => schedules.get(id)?.work.size || schedules.get(id)?.misses.size || withMisses.has(id))
    .map((entry) => ({ entry, reading: readDeck(entry) }));
  const decks = [];
  for (const { entry, reading } of reads) decks.push({ entry, deck: use(reading) });
  return decks
    .flatMap(({ entry, deck }) => (deck ? [{ entry, queue: queueOf(situationOf(deck)) }] : []))
    .toSorted((a, b) => dueCount(b.queue) - dueCount(a.queue) || leftCount(b.queue) - leftCount(a.queue));
}
