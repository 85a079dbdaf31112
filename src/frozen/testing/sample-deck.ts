import { hashBytes } from '#core/hash.ts';
import { range } from '#core/lists.ts';
import { TEXT_STYLES } from '#decks/rich-text.ts';

const file = (type, text) => ({ type, bytes: new TextEncoder().encode(text) });
const picture = file(
  'image/svg+xml',
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="40"/></svg>',
);
const sound = file('audio/mpeg', 'ID3 sound');

export const MEDIA = new Map([picture, sound].map((one) => [hashBytes(one.bytes), one]));
const [pictureHash, soundHash] = MEDIA.keys();

/** Every field and every kind of rich text, and enough plain cards for each game. */
export const DECK = {
  id: 'frozen-deck',
  title: 'Thủ đô 首都',
  promptLanguage: 'ja',
  answerLanguage: 'vi',
  items: [
    {
      id: 'rich',
      prompt: [
        { type: 'ruby', text: '東京', reading: 'とうきょう' },
        { type: 'image', media: pictureHash, alt: 'A dot' },
        { type: 'audio', media: soundHash },
      ],
      answer: ['Tokyo ', { type: 'math', tex: 'x^2' }, { type: 'math', tex: '\\frac12', block: true }],
      wrong: ['Kyoto', [{ type: 'bold', children: [{ type: 'italic', children: ['Osaka'] }] }]],
      accepted: ['Edo'],
      explanation: [...TEXT_STYLES.map((type) => ({ type, children: [type] })), '\n<b>text</b>'],
      date: { year: 1868, month: 9, day: 3 },
      tags: ['Asia', 'a, b'],
    },
    ...range(11).map((n) => ({
      id: `plain-${n}`,
      prompt: `prompt ${n}`,
      answer: `answer ${n}`,
      date: { year: n * 150 - 44 },
    })),
  ],
};

export const REVIEWS = [
  { itemId: 'plain-0', atMs: 1_790_000_000_000, rating: 3 },
  { itemId: 'plain-1', atMs: 1_790_000_060_000, rating: 1, direction: 'reverse', minutesAheadOfUtc: 420 },
];
