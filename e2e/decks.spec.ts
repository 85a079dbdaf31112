import { readFileSync } from 'node:fs';
import { button, cell, chooseFile, keepDeck, link, pasteCards, stored, storedCards } from './support/decks.ts';
import { startRelay, visitOnce } from './support/relay.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const ANIMALS = { gato: 'cat', perro: 'dog', pez: 'fish', vaca: 'cow', oso: 'bear' };
const table = (pairs, separator = '\t') =>
  Object.entries(pairs)
    .map((pair) => pair.join(separator))
    .join('\n');
const cards = (page) => page.getByRole('list', { name: 'Cards' }).getByRole('listitem');

async function exportAs(page, form, verdict) {
  await page.getByRole('radio', { name: form }).check();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(verdict);
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  return readFileSync(await (await download).path());
}

test('pasted words are previewed, and then asked in Tower Defense', async ({ page }) => {
  await page.goto('/decks');
  await expect(link(page, 'Add a deck')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Add a deck').tap();
  await page.getByLabel('Paste your cards').fill(`${table(ANIMALS)}\nlobo\t`);
  await expectAccessible(page);
  await button(page, 'Preview').tap();

  await expect(page.getByRole('heading', { name: '5 cards found' })).toBeVisible();
  await expect(page.getByText('Row 6: no answer')).toBeVisible();
  await page.getByText('Columns and separator').tap();
  await page.getByLabel('Column 1').selectOption('Answer');
  await expect(cards(page).first()).toHaveText('catgato');
  await page.getByLabel('Title').fill('Animales');
  await expectAccessible(page);
  await keepDeck(page);

  await page.getByRole('link', { name: 'Tower Defense 5 cards in play.' }).tap();
  await button(page, 'Start').tap();
  await expect(page.locator('[data-option]')).toHaveText(Array(4).fill(/gato|perro|pez|vaca|oso/));

  await page.goto('/decks');
  await page.getByLabel('Search decks').fill('ÁNIMAL');
  await expect(page.getByRole('listitem')).toHaveText(['Animales5 cards']);
});

test('a dropped file from a European Excel keeps its accents, and three cards are told what they lack', async ({
  page,
}) => {
  await page.goto('/decks');
  await expect(link(page, 'Add a deck')).toBeVisible();
  const bytes = [...Buffer.from('café;Kaffee\r\nfenêtre;Fenster\r\nclé, petite;Schlüssel \x80\r\n', 'latin1')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(content)], 'Wörter.csv'));
    return dragged;
  }, bytes);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await keepDeck(page);

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wörter');
  await expect(cards(page)).toHaveText(['caféKaffee', 'fenêtreFenster', 'clé, petiteSchlüssel €']);
  await expect(page.getByRole('region', { name: 'Play' }).getByRole('listitem')).toHaveText([
    'This or ThatNeeds 10 usable cards, and this deck has 3.',
    'WhenaboutsNeeds 5 usable cards, and this deck has 0.3 cards sit out: no date.',
    'OddysseyNeeds 8 usable cards, and this deck has 3.',
    /^Tower DefenseNeeds 4 usable cards, and this deck has 0.3 cards sit out: the deck has too few different/,
  ]);
  await expectAccessible(page);
});

test('a file that cannot be read gets one clear line, and a way on', async ({ page }) => {
  await page.goto('/decks/new');
  for (const [content, line] of [
    ['', 'The file is empty.'],
    [Buffer.from(Array.from({ length: 900 }, (_, n) => n % 9)), /^This file is neither text nor a deck/],
    ['apple\npear\nplum', /^There is only one column/],
  ]) {
    await chooseFile(page, 'cards.csv', content);
    await expect(page.getByRole('alert')).toHaveText(line);
    await link(page, 'Try something else').tap();
  }
  await chooseFile(page, 'events.csv', 'Event,Date\nA treaty,03/04/1905\nA flight,05/06/1927\nA feast,soon');
  await expect(page.getByRole('alert')).toHaveText(
    'Row 2 has the date 03/04/1905. Does the day or the month come first?',
  );
  await expectAccessible(page);
  await button(page, 'Day first').tap();
  await expect(cards(page).first()).toContainText('1905-04-03');
  await expect(page.getByText('Row 4: this date cannot be read, so the card has none')).toBeVisible();
});

test('an import that is cancelled, or that storage refuses half way, changes nothing', async ({ page, context }) => {
  await pasteCards(page, table(ANIMALS));
  await keepDeck(page);
  const before = [await stored(page, 'decks'), await stored(page, 'deckItems')];
  const newer = table({ ...ANIMALS, lobo: 'wolf' });

  await page.goto('/decks/new');
  // Held back, the reader cannot finish before the tap.
  await context.route(/read-deck/, () => {});
  await chooseFile(page, 'newer.txt', newer);
  await expect(page.getByText('Reading newer.txt…')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Cancel').tap();
  await expect.poll(() => page.workers().length).toBe(0);
  await context.unrouteAll();

  await chooseFile(page, 'newer.txt', newer);
  await expect(button(page, 'Update deck')).toBeVisible();
  await page.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === 'deckItems') throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await button(page, 'Update deck').tap();
  await expect(page.getByText('The deck could not be saved, and nothing was changed.')).toBeVisible();
  await keepDeck(page, 'Play without saving');
  await expect(page.getByRole('link', { name: 'Tower Defense 6 cards in play.' })).toBeVisible();
  expect([await stored(page, 'decks'), await stored(page, 'deckItems')]).toEqual(before);
});

test('a newer copy updates its deck, and the cards keep their ids', async ({ page }) => {
  await pasteCards(page, `id,prompt,answer\n1,gato,cat\n2,pero,dog\n3,pez,fish\n4,vaca,cow`);
  await keepDeck(page);
  await pasteCards(page, table({ oso: 'bear', pez: 'fish', gato: 'tomcat', pero: 'dog' }));
  await page.getByRole('switch', { name: 'Keep the card that this copy lacks' }).tap();
  await expect(page.locator('dl > div')).toHaveText(['New1', 'Changed1', 'Removed1', 'The same2']);
  await keepDeck(page, 'Update deck');
  expect(await stored(page, 'deckItems')).toMatchObject([
    [{ prompt: 'oso' }, { id: '3' }, { id: '1', answer: 'tomcat' }, { id: '2' }],
  ]);
});

test('markup and formulas stay text, and an exported deck comes back whole', async ({ page }) => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';
  await pasteCards(page, '<script>alert(1)</script>\t=SUM(A1)\n"two\nlines"\t"a ""quote"""\nround\tcircle');
  await keepDeck(page);
  await expect(cards(page).first()).toHaveText('<script>alert(1)</script>=SUM(A1)');
  await link(page, 'Edit').tap();
  await cell(page, 'Prompt 3').tap();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add a picture').tap();
  await (await chooser).setFiles({ name: 'dot.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(picture) });
  await expect.poll(() => stored(page, 'media')).toEqual(['image/svg+xml']);
  await expectAccessible(page);
  await link(page, 'Done').tap();
  const items = await stored(page, 'deckItems');

  await button(page, 'Export').tap();
  const csv = await exportAs(page, /^CSV/, 'Leaves out pictures and sounds.');
  expect(csv.toString()).toContain("'=SUM(A1)");
  const whole = await exportAs(page, /^Deckade file/, 'Nothing of this deck is lost.');
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await button(page, 'Delete').tap();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Delete').tap();
  await expect.poll(() => stored(page, 'media')).toEqual([]);

  await link(page, 'Add a deck').tap();
  await chooseFile(page, 'anything.bin', whole);
  await expect(page.getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 9);
  await keepDeck(page);
  expect(await stored(page, 'deckItems')).toEqual(items);
  expect(await stored(page, 'media')).toEqual(['image/svg+xml']);
  expect((await storedCards(page))[1]).toEqual({ prompt: 'two\nlines', answer: 'a "quote"' });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a deck with maths is imported with the network off', async ({ page, context }) => {
    const relay = await startRelay();
    await visitOnce(page, relay.url);
    relay.cut();
    await context.setOffline(true);
    await page.goto(`${relay.url}/decks/new`);
    await chooseFile(page, 'physics.tsv', table({ ...ANIMALS, force: String.raw`\(\vec{F} = m\pmb{a}\)` }));
    await keepDeck(page);
    await expect(page.getByRole('link', { name: 'Tower Defense 6 cards in play.' })).toBeVisible();
    await expect(page.locator('.katex')).toBeVisible();
    expect(await page.evaluate(async () => (await document.fonts.load('1em KaTeX_Main')).length)).toBe(1);
  });
});

test.describe('on a Japanese computer', () => {
  test.use({ locale: 'ja' });

  test("Excel's plain CSV is read as Shift_JIS, and one tap makes its top row the header", async ({ page }) => {
    // 動物,声 above 猫,にゃあ and 犬,わん
    const buffer = Buffer.from('93ae95a82c90ba0d0a944c2c82c982e182a00d0a8ca22c82ed82f1', 'hex');
    await page.goto('/class');
    await page.locator('input[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText('Shift_JISとして')).toBeVisible();
    await expect(page.getByText('動物 · 声')).toBeVisible();
    await expect(page.getByRole('radio', { name: 'カード' })).toBeChecked();
    await page.getByRole('radio', { name: '列の見出し' }).check();
    await expect(page.getByRole('heading', { level: 2 }).first()).toContainText('2');
    await expectAccessible(page);
  });
});
