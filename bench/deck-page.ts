import type { Page } from '@playwright/test';
import { range } from '#core/lists.ts';
import { DECK_LIMITS } from '#decks/deck.ts';
import type { Figure } from './figure.ts';
import { newPhone, withBrowser } from './phone.ts';

const CARDS = DECK_LIMITS.items;
const LONGEST_STALL_MS = 100;
const PATIENCE_MS = 300_000;
const TYPED = ' with a few more words';

/** Runs in the page. A stall is the gap between two turns of a timer that would otherwise fire at once. */
function watchStalls(): void {
  const watch = { longest: 0, last: performance.now() };
  Object.assign(window, { watch });
  setInterval(() => {
    const now = performance.now();
    Object.assign(watch, { longest: Math.max(watch.longest, now - watch.last), last: now });
  }, 4);
}

async function stallDuring(page: Page, name: string, work: () => Promise<unknown>): Promise<Figure> {
  await page.evaluate('watch.longest = 0');
  const startedAt = performance.now();
  await work();
  const seconds = (performance.now() - startedAt) / 1000;
  await page.waitForTimeout(300);
  return {
    name: `Longest stall of the page, ${CARDS.toLocaleString('en')} cards: ${name}`,
    value: await page.evaluate<number>('watch.longest'),
    unit: 'ms',
    atMost: LONGEST_STALL_MS,
    baseline: `the whole step took ${seconds.toFixed(1)} s`,
  };
}

async function playFrom(page: Page, path: string): Promise<void> {
  await page.locator(`a[href="${path}"]`).tap();
  await page.getByRole('button', { name: /^(Start|Play)/ }).tap();
  await page.waitForURL(/\/run\//);
  // Through the countdown, and the saving of the run's snapshot.
  await page.waitForTimeout(4000);
}

export function measure(url: string): Promise<Figure[]> {
  const rows = range(CARDS).map(
    (n) => `word ${n.toString(36)},meaning ${(n * 7919).toString(36)},${1000 + (n % 1000)}`,
  );
  const file = {
    name: 'Large.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`prompt,answer,date\n${rows.join('\n')}`),
  };
  return withBrowser(async (browser) => {
    const page = await newPhone(browser);
    page.setDefaultTimeout(PATIENCE_MS);
    const button = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).tap();
    const figures: Figure[] = [];
    const step = async (name: string, work: () => Promise<unknown>): Promise<void> =>
      void figures.push(await stallDuring(page, name, work));
    await page.addInitScript(watchStalls);
    await page.goto(`${url}/decks/new`);
    await page.getByText('Choose a file').waitFor();
    // Playwright builds the file in the page, which is not our stall.
    await page.locator('input[type=file]').setInputFiles(file);

    await step('reading the file', () => page.getByRole('button', { name: 'Add deck' }).waitFor());
    await step('saving, opening and fitting', async () => {
      await button('Add deck');
      await page.getByText('cards in play').first().waitFor();
      await page.getByText(/\d+ new/).waitFor();
    });
    const deckUrl = page.url();
    const games = await page
      .locator('a[href*="/deck/"]')
      .evaluateAll((links) => links.map((a) => a.getAttribute('href')));
    await step('exporting', async () => {
      await button('Export');
      await page.getByText('Nothing of this deck is lost.').waitFor();
      await button('Close');
    });
    const field = page.locator('textarea[aria-label="Prompt 2"]');
    await step('opening the editor', async () => {
      await page.getByRole('link', { name: 'Edit' }).tap();
      await field.tap();
    });
    await step('typing and saving', async () => {
      await page.keyboard.type(TYPED, { delay: 80 });
      await page.getByText('Saved', { exact: true }).waitFor();
    });
    await step('scrolling and moving a card', async () => {
      await page.keyboard.press('Alt+ArrowDown');
      for (const screen of range(20)) await page.evaluate((top) => scrollTo(0, top), 1_000_000 + screen * 400);
      await page.getByText('Saved', { exact: true }).waitFor();
    });
    for (const path of games) {
      await page.goto(deckUrl);
      await page.getByRole('list', { name: 'Cards' }).waitFor();
      await step(`starting ${path?.split('/')[1]}`, () => playFrom(page, path ?? ''));
    }
    return figures;
  });
}
