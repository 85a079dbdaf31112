import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { button, link } from './support/decks.ts';
import {
  expect,
  expectAccessible,
  expectNoScrolling,
  resultScore,
  test as onSharedServer,
  testOnOwnServer,
} from './support/test.ts';

// The start of an event reaches everyone on a server, and one test kills it.
const test = testOnOwnServer;

/** Longer than the guard against a bouncing tap. */
const READING_MS = 250;

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const banner = (page) => page.getByRole('link', { name: /^Event · \d+[dhms].* World Football$/ });

function inDatabase({ data }, work) {
  const db = new Sqlite(join(data, 'deckade.sqlite'));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Picks the odd one of each question, by the theme's published file. */
async function answerRight(page, ...numbers) {
  const { sets } = await (await page.request.get('/content/oddyssey/world-football/en.json')).json();
  for (const number of numbers) {
    await expect(page.getByText(`Question ${number}`)).toBeVisible();
    const asked = await page.getByRole('heading', { level: 2 }).textContent();
    const odd = sets.find(({ prompt }) => asked.includes(prompt)).nearMisses.map(({ text }) => text);
    const options = page.locator('[data-option]');
    const choice = odd
      .map((text) => options.filter({ has: page.getByText(text, { exact: true }) }))
      .reduce((one, other) => one.or(other));
    await page.waitForTimeout(READING_MS);
    await choice.tap();
    await expect(page.getByText(`Question ${number + 1}`)).toBeVisible();
  }
}

async function leave(page) {
  await page.keyboard.press('Escape');
  await button(page, 'Leave').tap();
  return resultScore(page);
}

test('an event is joined, played and ended, and the next one is announced', async ({ page, browser, server }) => {
  await page.goto('/');
  await expect(banner(page)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Oddyssey/ }).tap();
  await expect(heading(page, 'Themes')).toBeVisible();
  await expect(banner(page)).toBeVisible();
  expect(inDatabase(server, (db) => db.prepare('select id from players').all())).toEqual([]);
  await banner(page).tap();
  await expect(page.getByText('Nobody has a score yet')).toBeVisible();
  await expectAccessible(page);

  const watcher = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await watcher.goto(page.url());
  await button(page, 'Join and play').tap();
  await answerRight(page, 1);
  await expectNoScrolling(page);
  await page.reload();
  await answerRight(page, 2, 3);
  const best = await leave(page);
  await expect(page.getByText('New best!')).toBeVisible();
  await expect(link(page, 'Review your answers')).toBeVisible();
  await expectAccessible(page);
  await expect(region(watcher, 'Live standings')).toContainText('3 of 3 right');
  await watcher.context().close();

  await button(page, 'Play again').tap();
  await answerRight(page, 1);
  await expectAccessible(page);
  // It is now Monday.
  inDatabase(server, (db) => {
    const [current, next] = db.prepare('select id from events order by id').pluck().all();
    db.prepare('update events set endsAt = ? where id = ?').run(Date.now(), current);
    db.prepare('update events set startsAt = ? where id = ?').run(Date.now(), next);
  });
  expect(await leave(page)).toBeLessThan(best);
  await expect(region(page, 'Final standings')).toContainText(`Score ${best.toLocaleString('en')}`);
  await expect(button(page, 'Play again')).toBeHidden();
  await link(page, 'A new event has started. Come and play!').tap();
  await expect(heading(page, 'Anime Universe')).toBeVisible();

  await link(page, 'Back').tap();
  await expect(region(page, 'On now')).toContainText('Anime Universe');
  await expect(region(page, 'Coming up').getByRole('link')).toHaveCount(2);
  await expect(region(page, 'Completed')).toContainText(/World Football.*Winner:.*You: 1 of 1/);
  await expectAccessible(page);
  await region(page, 'Completed').getByRole('link').tap();
  await expect(region(page, 'Final standings')).toContainText('3 of 3 right');
  await expectAccessible(page);
});

test('a run carries on by itself after the server is killed and restarted', async ({ page, server }) => {
  await page.goto('/events');
  await region(page, 'On now').getByRole('link').tap();
  await button(page, 'Join and play').tap();
  await answerRight(page, 1, 2);
  await server.crash();
  await expect(heading(page, 'Reconnecting…')).toBeVisible();
  await server.restart();
  await expect(page.getByText('Question 3')).toBeVisible({ timeout: 5000 });
  await answerRight(page, 3);
  const score = await leave(page);
  await expect(region(page, 'Live standings')).toContainText(new RegExp(`${score.toLocaleString('en')}.*3 of 3 right`));
});

onSharedServer('Home shows no banner without a server, and the events page says what it needs', async ({ page }) => {
  await page.route('**/api/**', (route) => route.abort());
  const asked = page.waitForEvent('requestfailed', (request) => request.url().includes('/api/events/active'));
  await page.goto('/');
  await asked;
  await expect(page.getByRole('link', { name: /^Event/ })).toHaveCount(0);
  await page.goto('/events');
  await expect(page.getByText('This needs a Deckade server')).toBeVisible();
});
