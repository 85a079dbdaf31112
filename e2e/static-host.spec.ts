import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PLAYERS } from './players/registry.ts';
import { deckade } from './support/command.ts';
import { button, chooseFile, keepDeck, link } from './support/decks.ts';
import { visitOnce } from './support/relay.ts';
import { hostApp } from './support/static-host.ts';
import { expect, expectAccessible, test as base } from './support/test.ts';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  async host({}, provide) {
    const hosts = [];
    await provide(async (...args) => hosts[hosts.push(await hostApp(...args)) - 1]);
    for (const host of hosts) host.stop();
  },
});

test('under a sub-path every game plays on after a reload, and nothing leaves that path', async ({ page, host }) => {
  const { url, missed } = await host('/school/deckade/');
  await page.clock.install();
  for (const player of PLAYERS) {
    await page.goto(url);
    await player.start(page, 'touch');
    await player.answer(page, 'touch');
    expect(page.url()).toContain(`${url}${player.id}/run/`);
    await page.reload();
    if (player.timed) await button(page, 'Resume').tap();
    await player.answer(page, 'touch');
  }

  await page.goto(`${url}decks/new`);
  await chooseFile(page, 'pets.csv', 'Front,Back\ncat,con mèo\ndog,con chó');
  await keepDeck(page);
  await page.reload();
  await expect(page.getByText('con mèo')).toBeVisible();
  await expect(link(page, 'Back')).toHaveAttribute('href', /^\/school\/deckade\/decks/);

  for (const screen of ['join', 'class', 'events', 'matches', 'friends']) {
    await page.goto(url + screen);
    await expect(page.getByText('This needs a Deckade server.').first()).toBeVisible();
  }
  await link(page, 'Choose a server').tap();
  await expect(page.getByLabel('Server address')).toBeFocused();
  await expectAccessible(page);
  expect(missed).toEqual([]);
});

test("a link into a pull request's preview opens its screen", async ({ page, host }) => {
  const { url } = await host('/deckade/pr-12/', '.github/preview/404.html');
  await page.goto(`${url}settings`);
  await link(page, 'Back').tap();
  await expect(page).toHaveURL(url);
  await expect(page.getByRole('link', { name: /^Oddyssey/ })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit to a static host, a screen opens without it', async ({ page, host }) => {
    const { url, stop } = await host('/deckade/');
    await visitOnce(page, url);
    stop();
    await page.goto(`${url}oddyssey`);
    await expect(button(page, 'Play Science & Discovery')).toBeVisible();
  });
});

test('export names its server in the page, gives that page a new version, and overwrites nothing', async () => {
  const [site, taken] = ['site', 'taken'].map((name) => test.info().outputPath(name));
  await deckade(['export', site, '--server', 'https://Deckade.example.org/']);
  expect(readFileSync(`${site}/404.html`, 'utf8')).toContain('"deckade-server" content="https://deckade.example.org"');
  expect(readFileSync(`${site}/sw.js`, 'utf8') === readFileSync('dist/web/sw.js', 'utf8')).toBe(false);

  mkdirSync(taken);
  writeFileSync(`${taken}/index.html`, 'Mine');
  const stderr = `deckade: Cannot export to ${taken}: it is not empty.\n`;
  expect(await deckade(['export', taken])).toEqual({ status: 1, stdout: '', stderr });
  expect(await deckade(['export', taken, '--base', '/a/../"b'])).toMatchObject({ status: 2 });
  expect(await deckade(['export', taken, '--server', 'https://example.org/path'])).toMatchObject({ status: 2 });
  expect(readFileSync(`${taken}/index.html`, 'utf8')).toBe('Mine');
});
