import { readFileSync } from 'node:fs';
import { goOn, goOnButton, resultsHeading, ruler } from './players/whenabouts.ts';
import { expect, expectAccessible, LAPTOP, resultScore, test } from './support/test.ts';
import { heading, open, openRome, typeYear, zoomOf } from './support/whenabouts.ts';

const puzzleOf = (date) => JSON.parse(readFileSync(`content/whenabouts/${date}.json`, 'utf8'));
const figure = (page, name) => page.locator('dl > div', { hasText: name }).locator('dd');

async function guess(page, ...years) {
  for (const year of years) {
    await typeYear(page, year);
    await page.keyboard.press('Enter');
    await expect(goOnButton(page)).toBeVisible();
    await page.clock.fastForward(400);
    await goOn(page);
  }
}

/** Plays the open puzzle from one card to another, and expects it to be that date's. */
async function play(page, date, from = 0, to = 5) {
  for (const { title, year } of puzzleOf(date).events.slice(from, to)) {
    await expect(heading(page, title)).toBeVisible();
    await guess(page, year);
  }
}

test.use({ timezoneId: 'UTC' });

test.describe('on a laptop', () => {
  test.use({ ...LAPTOP, permissions: ['clipboard-read', 'clipboard-write'] });

  test('the daily takes typed years, is shared, and is played and counted once', async ({ page }) => {
    await openRome(page);
    await guess(page, '44 BCE', '492 bc', '-1', 376, 79);
    expect(await resultScore(page)).toBe(6038);
    await expect(page.getByText('You said July 1 BCE · 14 years early')).toBeVisible();
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'Whenabouts — Ancient Rome\n\n2026-12-25\n🟩🟨🟥🟥🟩\n6,038 pts',
    );
    for (const path of ['/daily', '/puzzle/2026-12-25']) {
      await page.goto(`/whenabouts${path}`);
      expect(await resultScore(page)).toBe(6038);
    }
    await expect(page.locator('dd')).toHaveText(['1', '1', '1', '6,038', '6,038', '2']);
  });

  test('two tabs play one daily between them, and it counts once', async ({ page, context }) => {
    await open(page, '/daily');
    await play(page, '2026-12-25', 0, 1);
    const other = await context.newPage();
    await other.goto('/whenabouts/daily');
    await play(other, '2026-12-25', 1, 3);
    await page.bringToFront();
    await play(page, '2026-12-25', 3);
    expect(await resultScore(other)).toBe(await resultScore(page));
    await expect(page.locator('dd').first()).toHaveText('1');
  });

  test('keys and the wheel work the ruler, and the reveal waits for the player', async ({ page }) => {
    await openRome(page);
    await typeYear(page, 1969);
    await expect(page.getByRole('alert').filter({ hasText: /^Type a year from \d+ BCE to/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await typeYear(page, '-1');
    for (const [key, date] of [
      ['ArrowRight', 'July 1 CE'],
      ['PageUp', 'July 11 CE'],
      ['z', 'July 11 CE'],
      ['PageDown', 'September 10 CE'],
    ]) {
      await page.keyboard.press(key);
      await expect(ruler(page)).toHaveAttribute('aria-valuetext', date);
    }
    await ruler(page).hover();
    await page.mouse.wheel(0, 100);
    await expect(zoomOf(page)).toContainText('Decade');
    await page.getByRole('button', { name: /^Century/ }).click();
    await page.keyboard.press('ArrowRight');
    await expect(ruler(page)).toHaveAttribute('aria-valuetext', 'September 20 CE');
    await page.keyboard.press('Enter');
    await expect(page.locator('#announcer-polite')).toContainText('July 44 BCE. 63 years late. Far off: 2 pts.');
    await page.clock.fastForward(10_000);
    await expect(goOnButton(page)).toBeFocused();
    await expectAccessible(page);
  });

  test('Free Play is saved apart from the daily, and changes no statistic', async ({ page }) => {
    await open(page, '/daily');
    await play(page, '2026-12-25', 0, 1);
    await page.goto('/whenabouts/calendar');
    await page.getByRole('link', { name: 'December 24, 2026' }).click();
    await play(page, '2026-12-24', 0, 2);
    await page.goto('/whenabouts/daily');
    await expect(page.getByText('Event 2 of 5')).toBeAttached();
    await page.goto('/whenabouts/puzzle/2026-12-24');
    await play(page, '2026-12-24', 2);
    await expect(page.getByText('5 perfect placements')).toBeVisible();
    await page.goto('/whenabouts/statistics');
    await expect(page.locator('dd')).toHaveText(['0', '0', '0', '0', '0', '0']);
    await page.goto('/whenabouts/puzzle/2026-12-26');
    await expect(page.getByText('That puzzle is not out yet.')).toBeVisible();
  });

  test("a daily open at midnight counts for its own date, and one left half done is not the next day's", async ({
    page,
  }) => {
    await open(page, '/daily', '2026-12-25T23:50Z');
    await play(page, '2026-12-25', 0, 2);
    await page.clock.fastForward('20:00');
    await play(page, '2026-12-25', 2);
    await expect(page.getByText('Daily · Dec 25, 2026')).toBeVisible();
    await page.getByRole('link', { name: "Today's puzzle" }).click();
    await play(page, '2026-12-26', 0, 2);

    await page.clock.setSystemTime(new Date('2026-12-27T09:00Z'));
    await page.goto('/whenabouts');
    await expect(heading(page, puzzleOf('2026-12-27').tag)).toBeVisible();
    await page.getByRole('link', { name: "Play today's puzzle" }).click();
    await expect(heading(page, puzzleOf('2026-12-27').events[0].title)).toBeVisible();
    await expect(page.getByText('Event 1 of 5')).toBeAttached();
  });

  // Each row has the last minutes of one local day, and the first and the last minutes of the next.
  for (const [timezoneId, eve, day, ...times] of [
    ['Europe/Rome', '2027-03-27', '2027-03-28', '03-27T22:50', '03-27T23:01', '03-28T21:50'],
    ['America/New_York', '2027-11-06', '2027-11-07', '11-07T03:50', '11-07T04:01', '11-08T04:50'],
    ['Pacific/Kiritimati', '2027-01-31', '2027-02-01', '01-31T09:50', '01-31T10:01', '02-01T09:50'],
    ['Pacific/Pago_Pago', '2027-01-31', '2027-02-01', '02-01T10:50', '02-01T11:01', '02-02T10:50'],
  ]) {
    test.describe(timezoneId, () => {
      test.use({ timezoneId });
      test(`${day} has one puzzle from its first minute to its last, and the streak holds`, async ({ page }) => {
        const [lateEve, early, late] = times.map((time) => `2027-${time}Z`);
        await open(page, '/daily', lateEve);
        await play(page, eve);
        await page.clock.setSystemTime(new Date(early));
        await page.clock.fastForward(10_000);
        await page.getByRole('link', { name: "Today's puzzle" }).click();
        await play(page, day);
        await page.clock.setSystemTime(new Date(late));
        await page.goto('/whenabouts/daily');
        await expect(resultsHeading(page)).toBeVisible();
        await expect(figure(page, 'Played')).toHaveText('2');
        await expect(figure(page, 'Current streak')).toHaveText('2');
      });
    });
  }
});
