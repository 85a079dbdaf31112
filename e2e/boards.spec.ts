import { randomUUID } from 'node:crypto';
import { oddyssey } from './players/oddyssey.ts';
import { startServer } from './support/server.ts';
import { expect, expectAccessible, resultScore, test } from './support/test.ts';

const onServer = (page) => page.locator('[data-server-board]');
const ownPlace = (page) =>
  onServer(page)
    .getByRole('listitem')
    .filter({ has: page.getByText('You', { exact: true }) });

async function playAndOpenBoard(page) {
  await page.clock.install();
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  for (let answer = 0; answer < 2; answer++) await oddyssey.answer(page, 'touch');
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('button', { name: 'End run' }).tap();
  const score = await resultScore(page);
  await page.getByRole('link', { name: 'Boards' }).tap();
  return score;
}

/** Studies that many cards as the player with this token, or as a new guest. */
async function study(request, cards, token = undefined) {
  token ??= (await (await request.post('/api/guests')).json()).token;
  const answer = { kind: 'review', deckId: 'words', direction: 'forward', rating: 3, minutesAheadOfUtc: 0 };
  const entries = Array.from({ length: cards }, (_, card) => ({
    ...answer,
    id: randomUUID(),
    itemId: `${card}`,
    atMs: Date.now(),
  }));
  await expect(
    await request.post('/api/reviews', { data: { entries }, headers: { authorization: `Bearer ${token}` } }),
  ).toBeOK();
}

test('results lead to the run’s board, whose choices live in the address and which says when it is stale', async ({
  page,
  context,
}) => {
  const score = await playAndOpenBoard(page);
  await expect(page).toHaveURL('/boards/oddyssey?scope=science-discovery&mode=standard');
  await expect(ownPlace(page)).toContainText(`Score ${score}`);
  await expect(ownPlace(page)).toContainText(/of 2 right.*Replay-checked/);
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Friends' }).tap();
  await page.getByRole('radio', { name: 'This week' }).tap();
  await page.getByLabel('Played on').selectOption('Overall');
  await page.getByLabel('Mode').selectOption('Expert');
  await expect(page.getByText('Nobody is on this board yet')).toBeVisible();
  await page.getByLabel('Mode').selectOption('Standard');
  await expect(page).toHaveURL('/boards/oddyssey?scope=&mode=standard&among=friends&period=week');
  await page.reload();
  await expect(page.getByText('You are number 1 of 1')).toBeVisible();

  await context.route('**/api/boards/**', (route) => route.abort());
  await page.getByRole('button', { name: 'Refresh' }).tap();
  await expect(page.getByText(/^This is from/)).toBeVisible();
  await expect(ownPlace(page)).toBeVisible();

  await context.route('**/api/**', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Boards with other players need a Deckade server')).toBeVisible();
  await expect(page.getByRole('link', { name: /of 2 right/ })).toBeVisible();
});

test('the weekly board shows a player’s cards, streak and rank, however far down', async ({ page, request }) => {
  await Promise.all(Array.from({ length: 52 }, () => study(request, 3)));
  await page.goto('/boards');
  await expect(page.getByText('You are not on this board yet')).toBeVisible();
  const { token } = await page.evaluate(() =>
    JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith('deckade.session.'))[1]),
  );
  await study(request, 2, token);
  await page.getByRole('button', { name: 'Refresh' }).tap();
  await expect(ownPlace(page)).toContainText(/1-day streak.*2 cards/);
  expect(Number(/Rank (\d+)/.exec(await ownPlace(page).textContent())[1])).toBeGreaterThan(52);
  await expect(onServer(page).getByRole('listitem')).toHaveCount(16);
  await expectAccessible(page);
});

test('a school’s server offers only friends’ boards', async ({ page }) => {
  const school = await startServer({ SCHOOL_MODE: 'true' });
  try {
    await page.goto(`${school.url}/boards/whenabouts?among=everyone`);
    await expect(page.getByText('Nobody is on this board yet')).toBeVisible();
    await expect(page.getByText('boards show only you and your friends')).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Everyone' })).toHaveCount(0);
    await expect(page.getByLabel('Played on').locator(':checked')).toHaveText('Today');
  } finally {
    await school.stop();
  }
});
