import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from '#decks/formats/testing/read.ts';
import { checkRunFile } from '#games/check-run.ts';
import { RELEASES } from './testing/releases.ts';

test.for(RELEASES)('the deck file of $version opens with every field', async ({ bytes }) => {
  const { items, media, reviews, ...about } = await read(new Uint8Array(bytes('deck.deckade')));
  const [picture, sound] = media.keys();
  expect(about).toMatchObject({
    deckId: 'frozen-deck',
    title: 'Thủ đô 首都',
    promptLanguage: 'ja',
    answerLanguage: 'vi',
    skipped: [],
  });
  expect(items).toHaveLength(12);
  expect(items[0]).toMatchObject({
    id: 'rich',
    prompt: [
      { type: 'ruby', text: '東京', reading: 'とうきょう' },
      { type: 'image', media: picture, alt: 'A dot' },
      { type: 'audio', media: sound },
    ],
    answer: ['Tokyo ', { type: 'math', tex: 'x^2' }, { type: 'math', tex: '\\frac12', block: true }],
    wrong: ['Kyoto', [{ type: 'bold', children: [{ type: 'italic', children: ['Osaka'] }] }]],
    accepted: ['Edo'],
    explanation: [
      ...['bold', 'italic', 'underline', 'sub', 'sup', 'code'].map((type) => ({ type, children: [type] })),
      '\n<b>text</b>',
    ],
    date: { year: 1868, month: 9, day: 3 },
    tags: ['Asia', 'a, b'],
  });
  expect(items[1]).toMatchObject({ id: 'plain-0', prompt: 'prompt 0', answer: 'answer 0', date: { year: -44 } });
  expect([...media.values()].map((file) => [file.type, Buffer.from(file.bytes).toString().slice(0, 9)])).toEqual([
    ['image/svg+xml', '<svg xmln'],
    ['audio/mpeg', 'ID3 sound'],
  ]);
  expect(reviews).toMatchObject([
    { itemId: 'plain-0', atMs: 1_790_000_000_000, rating: 3 },
    { itemId: 'plain-1', atMs: 1_790_000_060_000, rating: 1, direction: 'reverse', minutesAheadOfUtc: 420 },
  ]);
});

// Named here, so that dropping released rules from a game cannot drop their test.
test.for([
  ['oddyssey-1', 15],
  ['this-or-that-1', 1315],
  ['tower-defense-1', 12],
  ['whenabouts-1', 10000],
])('the run record %s replays to %i', ([name, score]) => {
  const record = JSON.parse(readFileSync(new URL(`../games/testing/records/${name}.json`, import.meta.url), 'utf8'));
  expect(checkRunFile(record)).toMatchObject({ ok: true, value: { outcome: { score } } });
});
