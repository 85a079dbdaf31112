import type { RunHeader } from '#core/run-record.ts';
import { deckIdOf } from '#decks/deck.ts';
import type { Schedule } from './ledger.ts';

/** The items that a run answered wrongly at least once. */
export function missesOf({ outcome }: RunHeader): string[] {
  return [...new Set(outcome?.items.filter(({ verdict }) => verdict === 'wrong').map(({ id }) => id))];
}

/** When each of a deck's items was last missed in any game, going by the start of the run. */
export function lastMisses(runs: readonly RunHeader[], deckId: string): Map<string, number> {
  const onDeck = runs.filter((run) => deckIdOf(run.subject) === deckId).toSorted((a, b) => a.startedAt - b.startedAt);
  return new Map(onDeck.flatMap((run) => missesOf(run).map((id) => [id, run.startedAt] as const)));
}

/** A miss that a fast clock dated would stay missed however often its item was studied, so it waits for its time. */
export function withMissesUpTo(schedule: Schedule, nowMs: number): Schedule {
  const past = [...schedule.misses].filter(([, atMs]) => atMs <= nowMs);
  return past.length === schedule.misses.size ? schedule : { ...schedule, misses: new Map(past) };
}
