import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { GAMES } from '#games/registry.ts';
import { ankiPackage } from '../../src/decks/formats/testing/anki.ts';
import { test } from './tab.ts';

const PICTURE = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="40" fill="teal"/></svg>',
);
const [CARD, RULER, OPTION, SCORE] = ['[data-place="top"]', '[role="slider"]', '[data-option]', '[data-score]'];

async function pick(tab) {
  await tab.skip(1000);
  await tab.press(OPTION);
  for (const _ of [1, 2, 3]) await tab.skip(1000);
}

/** The controls from Home to play, what then shows, and how one of how many questions is answered. */
const WAYS = {
  'this-or-that': {
    start: [/^This or That/, /^Play level 1/],
    ready: CARD,
    answers: 10,
    async answer(tab) {
      const index = await tab.read(CARD, 'data-card');
      await tab.skip(400);
      await tab.drag(CARD, 160);
      await expect.poll(() => tab.read(CARD, 'data-card')).not.toBe(index);
    },
  },
  whenabouts: {
    start: [/^Whenabouts/, /^Play today/],
    ready: '::-p-text(Lock it in)',
    answers: 5,
    async answer(tab) {
      const [min, now, max] = await Promise.all(
        ['min', 'now', 'max'].map((name) => tab.read(RULER, `aria-value${name}`)),
      );
      await tab.drag(RULER, now - min < max - now ? -60 : 60);
      await expect.poll(() => tab.read(RULER, 'aria-valuenow')).not.toBe(now);
      await tab.pressNamed(/^Lock it in/);
      await tab.pressNamed(/^(Next event|See results)/);
    },
  },
  oddyssey: { start: [/^Oddyssey/, /^Play Science/], ready: OPTION, answers: 4, answer: pick },
  'tower-defense': { start: [/^Tower Defense/, /^Play$/], ready: OPTION, answers: 4, answer: pick },
};

async function runsOnServer({ page }) {
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem('deckade.session.1'))?.token);
  const headers = { authorization: `Bearer ${token}` };
  const { runs = [] } = await (await fetch(`${process.env.E2E_URL}/api/changes?own=true`, { headers })).json();
  return runs.map(({ trust, record }) => ({ trust, game: record.game, ...record.outcome }));
}

for (const { id: game } of GAMES.map(({ rules }) => rules)) {
  test(`${game} reaches its results, and the server replays it to the same score`, async ({ tab }) => {
    const { start, ready, answers, answer } = WAYS[game];
    await tab.go('/');
    for (const name of start) await tab.pressNamed(name);
    for (let count = 1; count <= answers; count++) {
      await tab.find(ready);
      if (count === 4) await tab.look('play');
      await answer(tab);
    }
    while (!(await tab.has(SCORE))) await tab.skip(1000);
    const score = Number(await tab.read(SCORE, 'data-score'));
    await expect
      .poll(() => runsOnServer(tab), { timeout: 60_000 })
      .toMatchObject([{ trust: 'replay-checked', game, score, endedEarly: false }]);
    expect((await runsOnServer(tab))[0].items.length).toBeGreaterThanOrEqual(2);
    await tab.look('results');
  });
}

test('an Anki deck is imported, outlives a reload, and is studied', async ({ tab }) => {
  await tab.go('/');
  await tab.find('a[href="/oddyssey"]');
  await tab.look('home');
  const path = test.info().outputPath('Shapes.apkg');
  const notes = [{ fields: ['<img src="dot.svg"> \\(x^2\\)', '<b>dot</b>'] }, { fields: ['日本', 'Nhật Bản'] }];
  writeFileSync(path, ankiPackage({ notes, media: { 'dot.svg': PICTURE } }));
  await tab.go('/decks/new');
  await (await tab.page.waitForSelector('input[type=file]')).uploadFile(path);
  await tab.find('::-p-text(2 cards found)');
  await tab.look('import');
  await tab.pressNamed(/^Add deck/);
  await tab.find('a[href$="/edit"]');
  await tab.page.reload();
  // Until the games have been fitted to the deck, the controls below them may still move.
  await tab.find('::-p-text(Needs 10 usable cards)');
  await tab.pressNamed(/^Study$/);
  await tab.pressNamed(/^Study 2 cards/);
  const picture = await tab.find('#card-front img');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(40);
  await tab.pressNamed(/^Show answer/);
  await tab.look('study');
  await tab.pressNamed(/^4Easy/);
  await tab.find('::-p-text(1 left)');
});
