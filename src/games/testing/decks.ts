/** Options with which each game plays any deck. */
export const DECK_OPTIONS = {
  'this-or-that': {},
  whenabouts: { mode: 'free' },
  oddyssey: { mode: 'standard' },
  'tower-defense': { level: 1, relaxed: false },
};

/** A deck of `count` made-up pairs, each with a year. */
export function sampleDeck(count = 24) {
  return {
    id: 'sample',
    title: 'Sample',
    items: Array.from({ length: count }, (_, index) => ({
      id: `item-${index}`,
      prompt: `prompt ${index}`,
      answer: `answer ${index}`,
      date: { year: 1500 + ((index * 37) % 500) },
    })),
  };
}
