import { oddyssey } from './players/oddyssey.ts';
import { waitForPlay } from './players/tower-defense.ts';
import { button, keepDeck, link, pasteCards } from './support/decks.ts';
import { befriend, newGuest } from './support/guests.ts';
import { expect, expectAccessible, LAPTOP, press, test } from './support/test.ts';

async function endRun(page) {
  await page.keyboard.press('p');
  await button(page, 'End run').click();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeFocused();
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("Home's places and a run's next step show without scrolling", async ({ page }) => {
    await page.goto('/');
    await expect(link(page, 'Settings')).toBeInViewport({ ratio: 1 });
    await oddyssey.start(page, 'touch');
    await endRun(page);
    await expect(button(page, 'Share card')).toBeVisible();
    await expect(page.locator('[data-score]')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test('a match still offers a rival after a run on a deck that strangers cannot play', async ({ page }) => {
    await pasteCards(page, Array.from({ length: 8 }, (_, n) => `left ${n}\tright ${n}`).join('\n'));
    await keepDeck(page);
    await page.getByRole('link', { name: /Tower Defense/ }).tap();
    await button(page, 'Start').tap();
    await waitForPlay(page);
    await endRun(page);
    await page.goto('/matches?game=tower-defense');
    await expect(button(page, 'Find a rival')).toBeEnabled();
  });
});

test.describe('by keyboard', () => {
  test.use(LAPTOP);

  test('the next step is the first control after the score', async ({ page }) => {
    await page.goto('/');
    await oddyssey.start(page, 'keyboard');
    await endRun(page);
    await button(page, 'Download this run').focus();
    await page.keyboard.press('Tab');
    await expect(button(page, 'Play again')).toBeFocused();
  });

  test('the focus stays in the share dialog when its link is ended', async ({ page }) => {
    await page.goto('/');
    await oddyssey.start(page, 'keyboard');
    await endRun(page);
    await press(button(page, 'Share card'), 'keyboard');
    await press(button(page, 'End the link'), 'keyboard');
    await expect(page.getByRole('heading', { name: 'Challenge link' })).toBeFocused();
  });

  test('an arrow keeps the focus at the end of its range, and goes no further', async ({ page }) => {
    await page.clock.install({ time: '2027-02-15T12:00:00Z' });
    await page.goto('/whenabouts/calendar/2027-01');
    await press(button(page, 'Next month'), 'keyboard');
    await expect(button(page, 'Next month')).toBeDisabled();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'February 2027' })).toBeVisible();
    await expect(button(page, 'Next month')).toBeFocused();
  });

  test('Show more moves the focus to the first new row', async ({ page, request }) => {
    const leader = await newGuest(request);
    for (let friends = 0; friends < 11; friends++) await befriend(await newGuest(request), leader);
    await leader.call('POST', '/teams', { name: 'Long list' });
    await leader.signIn(page);
    await page.goto('/teams');
    await press(button(page, 'Show more'), 'keyboard');
    await expect(page.getByRole('listitem').filter({ hasText: 'Invite' }).nth(10)).toBeFocused();
  });
});
