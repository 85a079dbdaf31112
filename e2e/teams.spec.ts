import { oddyssey } from './players/oddyssey.ts';
import { button, link } from './support/decks.ts';
import { befriend, newGuest } from './support/guests.ts';
import { expect, expectAccessible, test as base } from './support/test.ts';

const NAME = '<b>Otters</b> {{x}}';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const row = (within, text) => within.getByRole('listitem').filter({ hasText: text });

const test = base.extend({
  otherPage: async ({ browser, baseURL }, provide) => {
    const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    await provide(await context.newPage());
    await context.close();
  },
});

test("an achievement is earned and appears in a friend's feed, until its player opts out", async ({
  page,
  otherPage,
  request,
}) => {
  const [ann, bob] = [await newGuest(request), await newGuest(request)];
  await befriend(ann, bob);
  await ann.signIn(otherPage);
  await otherPage.goto('/friends');
  await link(otherPage, 'Feed').click();
  await expect(otherPage.getByRole('switch')).toBeChecked();

  await bob.signIn(page);
  await page.clock.install();
  await page.goto('/');
  await oddyssey.start(page, 'touch');
  for (let answer = 0; answer < 6; answer++) await oddyssey.answer(page, 'touch');
  await button(page, 'Pause').tap();
  await button(page, 'End run').tap();
  await expect(row(otherPage, 'First Steps')).toContainText(`${bob.alias} earned `);
  await expectAccessible(otherPage);

  await page.goto('/feed');
  await page.getByRole('switch', { name: /Show me/ }).tap();
  await expect(page.getByRole('switch')).not.toBeChecked();
  await expect(otherPage.getByText('Nothing yet.')).toBeVisible();
});

test('three players form a team and reach its board, and the team outlasts its leader', async ({
  page,
  otherPage,
  request,
}) => {
  const [ann, bob, cat] = [await newGuest(request), await newGuest(request), await newGuest(request)];
  for (const friend of [bob, cat]) await befriend(ann, friend);
  await bob.signIn(otherPage);
  await otherPage.goto('/friends');
  await ann.signIn(page);
  await page.goto('/friends');
  await link(page, 'Team').tap();
  await page.getByLabel('Team name').fill('!!!');
  await button(page, 'Create team').tap();
  await expect(page.getByRole('alert').filter({ hasText: 'A name needs a letter' })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Team name').fill(NAME);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Not ranked: a team needs 3 members.')).toBeVisible();
  for (const { alias } of [cat, bob]) await button(row(page, alias), 'Invite').tap();

  await link(otherPage, `${ann.alias} invites you to the team ${NAME}`).click();
  await button(otherPage, 'Join').click();
  await expect(region(page, 'Members')).toContainText(bob.alias);
  const [{ id }] = (await cat.call('GET', '/teams')).invites;
  await cat.call('POST', `/teams/${id}/join`);
  await expect(region(page, 'Members')).toContainText(cat.alias);
  await expectAccessible(page);

  await bob.study(4);
  await cat.study(3);
  await link(page, 'Team board').tap();
  await expect(page.getByText(/^Your team is number \d+ of/)).toBeVisible();
  await expect(row(page, NAME)).toContainText('7 cards');
  await expectAccessible(page);

  await link(page, NAME).tap();
  await button(page, 'Leave team').tap();
  await button(page.getByRole('dialog'), 'Leave team').tap();
  await expect(button(page, 'Create team')).toBeVisible();
  await expect(row(region(otherPage, 'Members'), bob.alias)).toContainText('Leader');
  await expect(otherPage.getByText('Not ranked: a team needs 3 members.')).toBeVisible();
});
