// Writes the samples of a browser into FREEZE_INTO, after using the app as a person would. `npm run freeze` runs it.
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canonicalJson } from '#core/hash.ts';
import { gameById } from '#games/registry.ts';
import { PASSWORD } from '#server/accounts/testing/members.ts';
import { sha256 } from '#server/ids.ts';
import { DECK } from '../../src/frozen/testing/sample-deck.ts';
import { thisOrThat } from '../players/this-or-that.ts';
import { button, cell, chooseFile, keepDeck, link, stored } from '../support/decks.ts';
import { expectSynced } from '../support/devices.ts';
import { newGuest } from '../support/guests.ts';
import { expect, test } from '../support/test.ts';

const inFolder = (name) => join(process.env.FREEZE_INTO, name);

async function playTwoCards(page, leaveBy) {
  await page.goto('/');
  await thisOrThat.start(page, 'touch');
  for (const _ of [1, 2]) await thisOrThat.answer(page, 'keyboard');
  await button(page, 'Pause').tap();
  await page.getByText(leaveBy).tap();
  await expect(page.getByText('Paused')).toBeHidden();
}

async function joinHomework(page, teacher) {
  const json = canonicalJson(gameById('oddyssey').fromDeck({ ...DECK, items: DECK.items.slice(1) }).content);
  const deal = { game: 'oddyssey', options: { mode: 'standard' }, contentHash: sha256(json) };
  await teacher.call('PUT', `/blobs/${deal.contentHash}`, Buffer.from(json));
  const plan = { kind: 'homework', dueAt: Date.now() + 86_400_000, attempts: 1 };
  const { key } = await teacher.call('POST', '/classes', { id: randomUUID(), deal, plan });
  await page.goto('/join');
  await page.getByLabel('Class code').fill((await teacher.call('POST', '/classes/host/view', { key })).code);
  await button(page, 'Next').tap();
  await page.getByLabel('Your nickname').fill('Mai');
  await button(page, 'Join').tap();
  await page.waitForFunction(() => localStorage.getItem('deckade.seats.1'));
}

test('the browser storage and the device backup', async ({ page, context, request }) => {
  await page.clock.install();
  await page.goto('/decks/new');
  await chooseFile(page, 'deck.deckade', readFileSync(inFolder('deck.deckade')));
  await keepDeck(page);
  const deckPage = page.url();
  await link(page, 'Study').tap();
  await page.getByLabel('Reviews a day').fill('50');
  await page.getByRole('link', { name: /^Study \d+ cards/ }).tap();
  await button(page, 'Show answer').tap();
  await page.keyboard.press('4');
  await expect(button(page, 'Show answer')).toBeVisible();
  await playTwoCards(page, 'End run');
  await expect.poll(async () => (await stored(page, 'runs'))[0].outcome).toBeDefined();
  await playTwoCards(page, 'Save and leave');

  await page.goto('/account/sign-up');
  await page.getByLabel('Username', { exact: true }).fill('mai');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Sign up').tap();
  await button(page, 'I have kept it').tap();
  await expectSynced(page);

  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Light' }).tap();
  await page.getByText("Count me in the server's figures").tap();
  await page.getByLabel('Your name').fill('Mai');
  await link(page, 'Back up or restore').tap();
  const downloading = page.waitForEvent('download');
  await button(page, 'Save a backup').tap();
  await (await downloading).saveAs(inFolder('device.backup'));

  const teacher = await newGuest(request);
  await joinHomework(page, teacher);
  await context.route('**/api/friends/requests', (route) => route.abort());
  await page.goto(`/friends/add/${(await teacher.call('GET', '/friends')).code}`);
  await button(page, 'Add').tap();

  // With the clock stopped, an edit stays in the editor's journal.
  await page.goto(`${deckPage}/edit`);
  await expect(cell(page, 'Answer 2')).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await cell(page, 'Answer 2').fill('typed as the tab closed');

  const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
  const stores = indexedDB.find(({ name }) => name === 'deckade-player-1').stores;
  expect(stores.filter(({ records }) => records.length === 0)).toEqual([]);
  expect(localStorage.map(({ name }) => name.split('.')[1])).toEqual(
    expect.arrayContaining(['players', 'session', 'seats', 'classDevice', 'outbox', 'edits', 'opted-out']),
  );
  writeFileSync(inFolder('browser.json'), `${JSON.stringify({ localStorage, indexedDB })}\n`);
});
