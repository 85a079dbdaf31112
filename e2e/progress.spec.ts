import { readFileSync } from 'node:fs';
import { oddyssey } from './players/oddyssey.ts';
import { button, link } from './support/decks.ts';
import { secondDevice } from './support/devices.ts';
import { startRelay, visitOnce } from './support/relay.ts';
import { expect, expectAccessible, expectNoScrolling, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

const { sets } = JSON.parse(readFileSync('content/oddyssey/science-discovery.json', 'utf8'));

/** From Home: ten right answers in Oddyssey, and then its results. */
async function playTenRight(page) {
  await oddyssey.start(page, 'touch');
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Question ${number}`)).toBeVisible();
    const prompt = await page.getByRole('heading', { level: 2 }).textContent();
    const { members } = sets.find(({ en }) => en.prompt === prompt).en;
    const texts = await page.locator('[data-option] > .grow').allTextContents();
    await page.clock.fastForward(250);
    await page.keyboard.press(`${texts.findIndex((text) => !members.includes(text)) + 1}`);
  }
  await button(page, 'Pause').tap();
  await button(page, 'End run').tap();
  return page.getByRole('region', { name: 'Rewards' });
}

async function equip(page, kind, name) {
  await page.getByRole('radio', { name: kind }).tap();
  await button(page, new RegExp(`^${name}`)).tap();
  await page.getByRole('button', { name: 'Equip', exact: true }).tap();
  await expect(button(page, `${name} Equipped`)).toBeVisible();
}

test.beforeEach(({ page }) => page.clock.install());

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a guest earns an achievement and a level, equips what they open, and sees it in play', async ({ page }) => {
    const relay = await startRelay();
    await visitOnce(page, relay.url);
    relay.cut();
    await expect(link(page, 'Level 1 100 XP to level 2')).toBeVisible();
    const rewards = await playTenRight(page);
    for (const text of ['+128 XP', 'You are level 2', '10-Streak Master']) await expect(rewards).toContainText(text);
    await expectAccessible(page);

    await rewards.getByRole('link', { name: /10-Streak Master/ }).tap();
    await expect(page.getByRole('listitem').filter({ hasText: '10-Streak Master' })).toContainText('Earned');
    await expect(page.getByRole('listitem').filter({ hasText: 'Quick Learner' })).toContainText('10 / 100');
    await expectAccessible(page);
    await link(page, 'Cosmetics').tap();
    await button(page, /^Crown/).tap();
    await expect(page.getByRole('region', { name: 'Preview' }).getByRole('button')).toHaveCount(0);
    await equip(page, 'Frames', 'Sprout');
    await equip(page, 'Cards', 'Candy');
    await equip(page, 'Effects', 'Lightning');
    await expectAccessible(page);

    await page.goto(`${relay.url}/oddyssey/mythology`);
    await expect(page.getByText('This theme opens at level 3')).toBeVisible();
    await page.goto(relay.url);
    await expect(link(page, 'Level 2 172 XP to level 3')).toBeVisible();
    await oddyssey.start(page, 'touch');
    await expect(page.locator('[data-frame=sprout]')).toBeVisible();
    await expect(page.locator('[data-option]').first()).toHaveCSS('background-image', /rgb\(244, 63, 142\)/);
    await button(page, /^Double/).tap();
    await expect(page.locator('[data-pieces=bolt] .piece').first()).toHaveCSS('animation-name', 'piece-burst');
    await expectNoScrolling(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(page.locator('[data-pieces=bolt] .piece').first()).toHaveCSS('animation-name', 'none');
  });
});

test('the level and what is equipped follow the account to another device', async ({ page, browser }) => {
  await page.goto('/');
  await expect(await playTenRight(page)).toContainText('You are level 2');
  await page.goto('/progress/cosmetics');
  await equip(page, 'Frames', 'Sprout');
  const other = await secondDevice(page, browser);
  await expect(other.locator('[data-frame=sprout]')).toBeVisible();
  await expect(link(other, 'Level 2 172 XP to level 3')).toBeVisible();
});
