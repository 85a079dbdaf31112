import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { button, link } from './support/decks.ts';
import { startServer } from './support/server.ts';
import { expect, expectAccessible, expectNoScrolling, LAPTOP, test as base } from './support/test.ts';

const SCHOOL = 'school.test';
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const CSV = [
  'Question,Answer,Date,Explanation',
  ...Array.from({ length: 12 }, (_, index) => `=Event ${index},Place ${index},${1500 + index * 40},Reason ${index}`),
].join('\n');

const test = base.extend({
  /** Opens another phone. `answers` counts the moves that it has sent. */
  async phone({ browser }, provide) {
    const contexts = [];
    const errors = [];
    await provide(async () => {
      const context = await browser.newContext(PHONE);
      contexts.push(context.on('weberror', (error) => errors.push(error.error().stack)));
      const page = Object.assign(await context.newPage(), { answers: 0 });
      page.on('websocket', (socket) =>
        socket.on('framesent', ({ payload }) => (page.answers = Math.max(page.answers, JSON.parse(payload).n ?? 0))),
      );
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

test.use(LAPTOP);

/** The keys that give one answer, right or wrong, and what shows while one can be given. */
const GAMES = {
  'This or That': { keys: ['ArrowRight'], ready: '[data-place="top"]' },
  Whenabouts: { keys: ['ArrowRight', 'Enter'], ready: '[role="slider"]' },
  Oddyssey: { keys: ['1'], ready: '[data-option]', option: 'Endless' },
  'Tower Defense': { keys: ['1'], ready: '[data-option]' },
};

async function answer(pupil, game) {
  const { keys, ready } = GAMES[game];
  const before = pupil.answers;
  await expect(pupil.locator(ready).first()).toBeVisible();
  // A game ignores a key that comes too soon after its question.
  await expect(async () => {
    if (pupil.answers === before) for (const key of keys) await pupil.keyboard.press(key, { delay: 50 });
    await expect.poll(() => pupil.answers, { timeout: 600 }).toBeGreaterThan(before);
  }).toPass();
}

async function join(pupil, host, name, check = async () => {}) {
  await pupil.goto(new URL('/join', host.url()).href);
  await pupil
    .getByLabel('Class code')
    .fill((await host.locator('[data-code]').getAttribute('data-code')).toLowerCase());
  await check(pupil);
  await button(pupil, 'Next').tap();
  await pupil.getByLabel('Your nickname').fill(name);
  await check(pupil);
  await button(pupil, 'Join').tap();
  await expect(pupil.getByText(name, { exact: true })).toBeVisible();
  return pupil;
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** From an open lobby to the report. `check` looks at each screen on the way. */
async function playLesson(host, phone, game, check = async () => {}) {
  const mai = await join(await phone(), host, 'Mai', check);
  const eve = await join(await phone(), host, 'Eve');
  await expect(host.getByRole('heading', { name: '2 pupils' })).toBeVisible();
  await check(mai);
  await check(host);
  await button(host, 'Start').click();
  await answer(mai, game);
  await expectNoScrolling(mai);
  await button(host, 'Pause').click();
  await expect(mai.getByText('The host has paused')).toBeVisible();

  await mai.reload();
  await expect(mai.getByText('The host has paused')).toBeVisible();
  const late = await join(await phone(), host, '=Late');
  await button(host, 'Pupils').click();
  await button(host, 'Eve').click();
  await check(host);
  await button(host, 'Remove').click();
  await expect(host.getByRole('dialog', { name: 'Eve' })).toBeHidden();
  await expect(eve.getByText('The host has taken you out')).toBeVisible();
  await button(host, 'Done').click();
  await expect(host.getByRole('list', { name: 'Leaders' }).getByRole('listitem')).toHaveText([/Mai/, /=Late/]);
  await check(host);

  await button(host, 'Resume').click();
  await Promise.all([answer(mai, game), answer(late, game)]);
  await host.reload();
  await button(host, 'End now').click();
  await button(host.getByRole('dialog'), 'End now').click();
  await expect(host.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveCount(2);
  await expect(mai.getByText(/Place [12] of 2/)).toBeVisible();
  await check(host);
  await link(host, 'Report').click();
  const { data } = Papa.parse((await downloaded(host, button(host, 'Pupils as CSV'))).text.trim(), { header: true });
  expect(Object.fromEntries(data.map((row) => [row.Name, Number(row.Answered)]))).toEqual({
    Mai: mai.answers,
    "'=Late": late.answers,
  });
  await check(host);
  return { mai, missed: data.find((row) => row.Name === 'Mai').Missed };
}

/** Imports the CSV file from the screen that hosts a class. */
async function useFile(page) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByLabel('Use a file').click();
  await (await chooser).setFiles({ name: 'Rivers.csv', mimeType: 'text/csv', buffer: Buffer.from(CSV) });
  await button(page, 'Add deck').click();
  await expect(page.getByRole('button', { name: /Rivers/ })).toBeVisible();
}

test('over plain HTTP, a CSV file becomes a lobby in five clicks, and a class plays This or That', async ({
  page,
  phone,
  baseURL,
}) => {
  test.slow();
  const school = baseURL.replace('127.0.0.1', SCHOOL);
  await page.goto(school);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('pointerdown', () => window.clicks++);
  });
  await link(page, 'Host a class').click();
  await useFile(page);
  await button(page, 'Open the lobby').click();
  await expect(page.getByText(`${new URL(school).host}/join`)).toBeVisible();
  const pickingTheFile = 1;
  expect((await page.evaluate(() => window.clicks)) + pickingTheFile).toBe(5);
  // The key would be on the projector.
  expect(new URL(page.url()).hash).toBe('');

  const { mai, missed } = await playLesson(page, phone, 'This or That', expectAccessible);
  await expect(mai.locator('[data-missed]')).toHaveText(
    missed
      .split('\n')
      .filter(Boolean)
      .map(() => /=Event \d+.*Reason \d+/),
  );
  expect((await downloaded(mai, button(mai, 'Keep this deck'))).name).toMatch(/^Rivers\./);
  await expect(mai.getByRole('link', { name: /^\+[1-9]\d* XP/ })).toBeVisible();
  await expectAccessible(mai);

  await link(page, 'Back').click();
  await link(page, 'Another game').click();
  await page.getByRole('radio', { name: 'Oddyssey' }).check();
  await button(page, 'Open the lobby').click();
  await expect(page.getByText('Round 2')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rivers');
  await expect(mai.getByText("You're in!")).toBeVisible();
  await mai.goto(`${school}/decks`);
  await expect(mai.getByRole('link', { name: /Rivers/ })).toBeVisible();
});

for (const game of ['Whenabouts', 'Oddyssey', 'Tower Defense'])
  test(`a class plays ${game} through to the report`, async ({ page, phone }) => {
    test.slow();
    await page.goto('/class');
    await page.getByRole('radio', { name: game }).check();
    if (GAMES[game].option) await page.getByRole('radio', { name: GAMES[game].option }).check();
    if (game === 'Whenabouts') {
      await useFile(page);
      await page.getByRole('radio', { name: game }).check();
    }
    await button(page, 'Open the lobby').click();
    await playLesson(page, phone, game);
  });

test('homework and a daily timeline fill the report as pupils play', async ({ page, phone }) => {
  test.slow();
  const pupil = await phone();
  async function playFive(start) {
    await join(pupil, page, 'Phúc');
    await button(pupil, start).tap();
    for (let card = 0; card < 5; card++) {
      await answer(pupil, 'Whenabouts');
      // A touch screen moves on by itself.
      await expect(pupil.getByRole('button', { name: /^(Next event|See results)/ })).toBeVisible();
      await expect(pupil.getByRole('button', { name: /^(Next event|See results)/ })).toBeHidden();
    }
    await expect(page.getByRole('list', { name: 'Questions' }).getByRole('listitem')).toHaveCount(5);
    pupil.answers = 0;
  }

  await page.goto('/class');
  await page.getByRole('radio', { name: 'Homework' }).check();
  await useFile(page);
  await page.getByRole('radio', { name: 'Whenabouts' }).check();
  await page.getByRole('button', { name: /^Preview the questions/ }).click();
  await button(page, 'Untick all').click();
  await expect(page.getByRole('alert')).toContainText('Too few questions');
  await expectAccessible(page);
  for (let index = 0; index < 5; index++) await page.getByRole('checkbox').nth(index).check();
  await button(page, 'Done').click();
  await expectAccessible(page);
  await button(page, 'Set the homework').click();
  await expect(page.getByText('the link works only on this network')).toBeVisible();
  await playFive('Start');
  await expect(page.getByRole('list', { name: 'Questions' })).not.toContainText(/Event ([5-9]|1\d)/);
  await expect(button(pupil, 'Try again (2 left)')).toBeVisible();
  await expect(button(pupil, 'Keep this deck')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Close now').click();
  await button(page.getByRole('dialog'), 'Close now').click();
  await expect(button(pupil, 'Keep this deck')).toBeVisible();

  await page.goBack();
  await page.getByRole('radio', { name: 'Daily timeline' }).check();
  for (const day of ['Sat', 'Sun']) await button(page, day).click();
  await button(page, 'Start the daily timeline').click();
  await playFive("Play today's timeline");
  await expect(pupil.locator('[aria-current]')).toContainText('Phúc');
  await expectAccessible(pupil);

  await button(page, 'Delete the class').click();
  await button(page.getByRole('dialog'), 'Delete the class').click();
  await expect(page.getByRole('link', { name: /Rivers/ })).toHaveText([/Homework · 1 pupil/]);
  await expectAccessible(page);
  await expect(pupil.getByText('This class has been deleted')).toBeVisible();
});

test('a pupil gets in by typing the code while someone at the school guesses codes', async ({ page, phone }) => {
  const server = await startServer({ TRUST_PROXY: '127.0.0.1' });
  try {
    await page.goto(`${server.url}/class`);
    await page.getByRole('radio', { name: 'Oddyssey' }).check();
    await button(page, 'Open the lobby').click();
    const headers = { 'x-forwarded-for': '203.0.113.9' };
    for (let guess = 0; guess < 300; guess++) {
      const body = JSON.stringify({ code: 'AAAAAA', device: randomBytes(16).toString('hex'), person: 0 });
      const request = { method: 'POST', headers: { ...headers, 'content-type': 'application/json' }, body };
      expect(await (await fetch(`${server.url}/api/classes/pupil/find`, request)).json()).toEqual({
        code: 'no_such_code',
      });
    }
    const pupil = await phone();
    await pupil.setExtraHTTPHeaders(headers);
    const heldUp = pupil.waitForResponse((response) => response.status() === 429);
    await join(pupil, page, 'Mai');
    expect(await (await heldUp).json()).toMatchObject({ code: 'too_many_tries' });
    await expect(page.getByRole('heading', { name: '1 pupil' })).toBeVisible();
  } finally {
    await server.stop();
  }
});
