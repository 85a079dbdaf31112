import { use, useMemo } from 'react';
import { create } from 'zustand';
import { dateOfDay } from '#core/calendar.ts';
import type { Deck } from '#decks/deck.ts';
import { createLedger, type Ledger, type Schedule } from '#study/ledger.ts';
import { lastMisses, withMissesUpTo } from '#study/missed.ts';
import { queueOf, type Queue, type Situation } from '#study/queue.ts';
import { defaultOptions, type LogEntry, type StudyOptions } from '#study/review-log.ts';
import { isLogEntry, isStudyOptions } from '#study/soundness.ts';
import { followStudyRecords, saveEntry, saveStudyOptions, type StudyRecords } from '../storage/reviews.ts';
import { useRuns } from '../storage/runs.ts';
import { reportTrouble } from '../storage/trouble.ts';
import { useStudyDay } from './clock.ts';
import { useDaysStudied } from './days-studied.ts';
import { pacer } from '../shell/pacer.ts';

const CARDS_AT_A_TIME = 100;
const NO_SCHEDULE = createLedger().schedule();

const ledgers = new Map<string, Ledger>();
/** By deck id. Memory leads and storage follows, so that study goes on where nothing can be saved. */
const useSchedules = create<ReadonlyMap<string, Schedule>>(() => new Map());
const useOptions = create<ReadonlyMap<string, StudyOptions>>(() => new Map());

function ledgerOf(deckId: string): Ledger {
  const ledger = ledgers.get(deckId) ?? createLedger();
  ledgers.set(deckId, ledger);
  return ledger;
}

function showSchedules(deckIds: Iterable<string>): void {
  const schedules = new Map(useSchedules.getState());
  for (const deckId of deckIds) schedules.set(deckId, ledgerOf(deckId).schedule());
  useSchedules.setState(schedules, true);
  const days = new Set([...schedules.values()].flatMap(({ work }) => [...work.keys()]));
  const known = useDaysStudied.getState();
  if (days.size !== known.length) useDaysStudied.setState([...days].map(dateOfDay), true);
}

function showOptions(changed: readonly StudyOptions[]): void {
  const all = new Map(useOptions.getState());
  for (const options of changed) {
    if (options.updatedAt > (all.get(options.deckId)?.updatedAt ?? -1)) all.set(options.deckId, options);
  }
  useOptions.setState(all, true);
}

async function takeIn({ entries, options }: StudyRecords): Promise<void> {
  const pace = pacer();
  const touched = new Set<string>();
  let isSound = options.every(isStudyOptions);
  for (const entry of entries) {
    if (isLogEntry(entry)) {
      ledgerOf(entry.deckId).add(entry);
      touched.add(entry.deckId);
    } else isSound = false;
    await pace();
  }
  if (!isSound) reportTrouble('reviews', 'damaged');
  for (const deckId of touched) while (!ledgerOf(deckId).settle(CARDS_AT_A_TIME)) await pace();
  showOptions(options.filter(isStudyOptions));
  showSchedules(touched);
}

// At once, beside whatever else the screen is waiting for.
const loading = followStudyRecords(takeIn);

/** Suspends until the log has been read. */
export function useAllSchedules(): ReadonlyMap<string, Schedule> {
  use(loading);
  return useSchedules();
}

export function addEntry(entry: LogEntry): void {
  ledgerOf(entry.deckId).add(entry);
  showSchedules([entry.deckId]);
  void saveEntry(entry);
}

export function changeOptions(options: StudyOptions, change: Partial<StudyOptions>): void {
  const changed = { ...options, ...change, updatedAt: Math.max(Date.now(), options.updatedAt + 1) };
  showOptions([changed]);
  void saveStudyOptions(changed);
}

export interface DeckSituation extends Situation {
  options: StudyOptions;
}

/** Gives a function that says where any deck stands. It changes whenever the answer might. */
export function useSituations(): (deck: Deck) => DeckSituation {
  const schedules = useAllSchedules();
  const options = useOptions();
  const runs = useRuns();
  const today = useStudyDay();
  return useMemo(
    () =>
      ({ id, items }) => ({
        items,
        schedule: withMissesUpTo(schedules.get(id) ?? NO_SCHEDULE, Date.now()),
        // A run from a clock that was ahead would stay missed however often its items were studied.
        misses: lastMisses(
          runs.filter(({ startedAt }) => startedAt <= Date.now()),
          id,
        ),
        options: options.get(id) ?? defaultOptions(id),
        today,
      }),
    [schedules, options, runs, today],
  );
}

export function useStanding(deck: Deck): { situation: DeckSituation; queue: Queue } {
  const situationOf = useSituations();
  return useMemo(() => {
    const situation = situationOf(deck);
    return { situation, queue: queueOf(situation) };
  }, [situationOf, deck]);
}
