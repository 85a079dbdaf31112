import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ACHIEVEMENTS } from '#progress/achievements.ts';
import { COSMETICS } from '#progress/cosmetics.ts';
import messages from './locales/en.json';
import { SKINS, TINT_SHARES } from './looks/skins.ts';

test('every achievement and cosmetic has its texts', () => {
  const keys = [
    ...ACHIEVEMENTS.flatMap(({ id }) => [`name.${id}`, `goal.${id}`]),
    ...COSMETICS.map(({ kind, id }) => `${kind}.${id}`),
  ];
  expect(keys.filter((key) => !(key in messages))).toEqual([]);
});

const channelsOf = (hex) => hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255);
const mix = (under, over, share) => under.map((channel, index) => channel + (over[index] - channel) * share);

function luminanceOf(channels) {
  const [red, green, blue] = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(...colours) {
  const [darker, lighter] = colours.map(luminanceOf).toSorted((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

const themes = readFileSync('src/web/themes.css', 'utf8')
  .split(':root')
  .slice(1)
  .map((block) =>
    Object.fromEntries([...block.matchAll(/--([\w-]+): (#\w{6});/g)].map(([, name, hex]) => [name, hex])),
  );

const CARDS = [
  ...themes.map((theme) => [
    theme.raised,
    ['ink', 'soft', 'accent-ink', 'good', 'bad', 'gold'].map((name) => theme[name]),
  ]),
  // This or That's card is the same in every theme.
  ['#fffdf7', ['#171a23']],
];

// Axe cannot measure text on a pattern.
test.each(Object.entries(SKINS))('text on the %s skin keeps a contrast of 4.5 in every theme', (_, { tint }) => {
  expect(themes).toHaveLength(3);
  for (const [base, inks] of CARDS) {
    const worst = Object.values(TINT_SHARES).reduce(
      (under, share) => mix(under, channelsOf(tint), share),
      channelsOf(base),
    );
    for (const ink of inks) expect(contrastOf(worst, channelsOf(ink)), `${ink} on ${base}`).toBeGreaterThanOrEqual(4.5);
  }
});
