import { expect, test, vi } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { review } from '#study/testing/logs.ts';
import { addEntry, useStanding } from './records.ts';

vi.mock('react', () => ({ use: () => {}, useMemo: (make) => make() }));
vi.mock('zustand', async () => {
  const { createStore } = await import('zustand/vanilla');
  function create(first) {
    const store = createStore(first);
    return Object.assign(() => store.getState(), store);
  }
  return { create };
});
vi.mock('../storage/reviews.ts', () => ({ followStudyRecords: async () => {}, saveEntry: async () => {} }));
vi.mock('./clock.ts', () => ({ useStudyDay: () => 0 }));

test('a miss from a device whose clock is ahead does not keep a studied card on the missed list', () => {
  const deck = { id: 'deck', items: ['ahead', 'past'].map((id) => ({ id, prompt: id, answer: id })) };
  const missed = (itemId, atMs) => ({ kind: 'misses', id: itemId, deckId: 'deck', atMs, itemIds: [itemId] });
  addEntry(missed('ahead', Date.now() + DAY_MS));
  addEntry(missed('past', Date.now() - DAY_MS));
  addEntry(review('ahead', Date.now(), 4));
  expect(useStanding(deck).queue.missed.map(({ id }) => id)).toEqual(['past']);
});
