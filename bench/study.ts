import { DAY_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { DECK_LIMITS, type Item } from '#decks/deck.ts';
import { studyDayAt } from '#study/day.ts';
import { createLedger } from '#study/ledger.ts';
import { defaultOptions, type HistoryRow } from '#study/review-log.ts';
import { itemsOfSitting, queueOfSitting } from '#study/sitting.ts';
import { percentile, type Figure } from './figure.ts';

const NOW_MS = 20_000 * DAY_MS;
/** Days from a card's first review to each of its reviews. */
const REVIEW_DAYS = [0, 1, 4, 15, 60];
const ANSWERS = 100;

function timed(work: () => unknown): number {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

export async function measure(): Promise<Figure[]> {
  const items: Item[] = range(DECK_LIMITS.items).map((n) => ({ id: n.toString(36), prompt: '', answer: '' }));
  const rows = items.flatMap(({ id }, n) =>
    REVIEW_DAYS.map((day): HistoryRow => [id, NOW_MS + (day - 61 - (n % 700)) * DAY_MS, (n + day) % 9 ? 3 : 1, 0]),
  );
  const ledger = createLedger();
  const deriving = timed(() => {
    ledger.add({ kind: 'history', id: 'history', deckId: 'deck', atMs: NOW_MS, rows });
    ledger.schedule();
  });
  const given = { items, misses: new Map(), options: defaultOptions('deck'), today: studyDayAt(NOW_MS, 0) };
  const answer = {
    kind: 'review',
    deckId: 'deck',
    atMs: NOW_MS,
    direction: 'forward',
    rating: 3,
    minutesAheadOfUtc: 0,
  } as const;
  let sitting = items;
  const choosing = timed(() => (sitting = itemsOfSitting({ ...given, schedule: ledger.schedule() }, 'cards')));
  const answering = sitting.slice(0, ANSWERS).map(({ id }) =>
    timed(() => {
      ledger.add({ ...answer, id, itemId: id });
      queueOfSitting({ ...given, schedule: ledger.schedule() }, sitting);
    }),
  );
  const size = `${items.length.toLocaleString('en')} cards and ${rows.length.toLocaleString('en')} reviews`;
  return [
    {
      name: `Deriving the schedule of ${size}`,
      value: deriving,
      unit: 'ms',
      baseline: 'the page spreads it over many frames',
    },
    { name: `Choosing the day's cards from ${size}`, value: choosing, unit: 'ms', atMost: 100 },
    {
      name: `From an answer to the next card, ${size}, median`,
      value: percentile(answering, 0.5),
      unit: 'ms',
      atMost: 1,
    },
  ];
}
