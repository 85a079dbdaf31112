import { dragRuler, goOn, goOnButton, ruler, touchRuler, whenabouts } from './players/whenabouts.ts';
import { expect, expectAccessible, expectNoScrolling, test } from './support/test.ts';
import { heading, open, openRome, ROME, typeYear, zoomOf } from './support/whenabouts.ts';

const yearOf = async (page) => Number(/\d+/.exec(await ruler(page).getAttribute('aria-valuetext'))[0]);

test.use({ timezoneId: 'UTC' });

test.describe('on a phone', () => {
  test.describe('in full motion', () => {
    test.use({ reducedMotion: 'no-preference' });

    test('a drag snaps, a flick coasts until it is caught, a tap or a pinch zooms, and no tap is lost', async ({
      page,
    }) => {
      await openRome(page);
      await typeYear(page, 100);
      await page.getByRole('button', { name: /^Century/ }).tap();
      await page.clock.pauseAt(new Date('2026-12-25T13:00Z'));
      await dragRuler(page, -76);
      await page.clock.runFor(200);
      expect(await yearOf(page)).toBe(150);

      await touchRuler(page, [[0]]);
      await expect(zoomOf(page)).toContainText('Decade');
      await dragRuler(page, -100, { flick: true });
      const released = await yearOf(page);
      await page.clock.runFor(200);
      await touchRuler(page, [[0]]);
      const caught = await yearOf(page);
      expect(caught).toBeGreaterThan(released + 5);
      await page.clock.runFor(300);
      expect(await yearOf(page)).toBe(caught);
      await expect(zoomOf(page)).toContainText('Decade');

      const spreading = [30, 35, 40, 50, 60].map((px) => [-px, px]);
      await touchRuler(page, spreading);
      await expect(zoomOf(page)).toContainText('Year');
      await touchRuler(page, spreading.toReversed());
      await expect(zoomOf(page)).toContainText('Decade');
      expect(await yearOf(page)).toBe(caught);

      await dragRuler(page, 160, { flick: true });
      await page.getByRole('button', { name: 'Lock it in' }).tap({ force: true });
      await expect(goOnButton(page)).toBeVisible();
    });
  });

  test('a typed year is locked by a tap, with no Enter', async ({ page }) => {
    await openRome(page);
    await page.keyboard.type('79');
    await page.getByRole('button', { name: 'Lock it in' }).tap({ force: true });
    await expect(page.getByText(/You said .*79/)).toBeVisible();
  });

  test('the next card follows after 2.8 s, unless the card is held or the setting is off', async ({ page }) => {
    await openRome(page);
    await page.clock.pauseAt(new Date('2026-12-25T13:00Z'));
    const button = page.getByRole('button', { name: /^(Lock it in|Next event)/ });
    const lock = async () => {
      await dragRuler(page, 60);
      await button.tap();
      await expect(button).toContainText('Next event');
    };
    await lock();
    await button.tap({ force: true });
    await page.clock.fastForward(2700);
    await expect(page.locator('.almanac-card-out')).toHaveCount(0);
    await page.clock.fastForward(100);
    await page.clock.resume();
    await expect(heading(page, 'Event B')).toBeVisible();

    await lock();
    await page.getByRole('article').dispatchEvent('touchstart');
    await page.clock.fastForward(10_000);
    await expect(button).toBeEnabled();
    await expect(heading(page, 'Event B')).toBeVisible();
    await page.getByRole('article').dispatchEvent('touchend');
    await goOn(page);

    await page.goto('/settings');
    await page.getByRole('switch', { name: 'Go on by itself' }).tap();
    await page.goBack();
    await expect(heading(page, 'Event C')).toBeVisible();
    await lock();
    await page.clock.fastForward(10_000);
    await button.tap();
    await expect(heading(page, 'Event D')).toBeVisible();
  });

  test('a deck is played with its years masked', async ({ page }) => {
    const items = [1851, 1889, 1893, 1958, 1970].map((year) => ({
      id: `${year}`,
      prompt: `Expo ${year}`,
      answer: `${year}`,
    }));
    const json = { id: 'dated-inventions', title: 'Fairs', items };
    await page.route('**/content/decks/dated-inventions.json', (route) => route.fulfill({ json }));
    await open(page, '/deck/dated-inventions');
    await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Start' }).tap();
    await expect(heading(page, 'Expo ????')).toBeVisible();
    await whenabouts.finish(page, 'touch');
    const titles = await page.getByRole('heading', { level: 3 }).allTextContents();
    expect(titles.toSorted()).toEqual(items.map(({ prompt }) => prompt));
    await page.goto('/whenabouts/deck/world-capitals');
    await expect(page.getByText('Whenabouts needs cards with a date')).toBeVisible();
  });

  test.describe('of 360 × 640', () => {
    test.use({ viewport: { width: 360, height: 640 } });

    test('axe finds nothing on any screen, and the longest texts fit without scrolling', async ({ page }) => {
      const words = (length) => 'Moments from history '.repeat(10).slice(0, length);
      const longest = { title: words(60), blurb: words(170), revealBlurb: words(190) };
      const json = [{ ...ROME, tag: words(28), events: ROME.events.map((event) => ({ ...event, ...longest })) }];
      await page.route('**/puzzles/2026-12.json', (route) => route.fulfill({ json }));
      const expectToFit = async () => {
        await expectAccessible(page);
        await expectNoScrolling(page);
        await expect(page.getByRole('button', { name: /^(Lock it in|Next event)/ })).toBeInViewport({ ratio: 1 });
        const text = page.getByRole('region', { name: 'The event' });
        expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
      };
      await open(page, '');
      await expect(page.getByRole('link', { name: /^Dated inventions/ })).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('link', { name: "Play today's puzzle" }).tap();
      await expect(ruler(page)).toBeFocused();
      await expectToFit();
      await page.getByRole('article').dispatchEvent('touchstart');
      await page.getByRole('button', { name: 'Lock it in' }).tap();
      await expect(goOnButton(page)).toBeEnabled();
      await expectToFit();
      await goOnButton(page).tap();
      await whenabouts.finish(page, 'touch');
      await expectAccessible(page);
      for (const [path, link] of [
        ['statistics', /^Dec 25/],
        ['calendar', /^December 25/],
      ]) {
        await page.goto(`/whenabouts/${path}`);
        await expect(page.getByRole('link', { name: link })).toBeVisible();
        await expectAccessible(page);
      }
    });
  });
});
