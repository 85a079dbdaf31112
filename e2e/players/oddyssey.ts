import type { Player } from '../support/player.ts';
import { expect, press } from '../support/test.ts';

/** Longer than the guard against a bouncing tap. */
const READING_MS = 250;

async function pick(page, input) {
  await page.clock.fastForward(READING_MS);
  if (input === 'touch') await page.locator('[data-option]').first().tap();
  else await page.keyboard.press('1');
}

export const oddyssey: Player = {
  id: 'oddyssey',
  timed: true,
  async start(page, input) {
    await press(page.getByRole('link', { name: /^Oddyssey/ }), input);
    await press(page.getByRole('button', { name: 'Play Science & Discovery' }), input);
    await expect(page.getByText('Question 1')).toBeVisible();
  },
  async answer(page, input) {
    const asked = await page.getByRole('heading', { level: 2 }).textContent();
    await pick(page, input);
    await expect(page.getByRole('heading', { level: 2 })).not.toHaveText(asked);
  },
  async finish(page, input) {
    for (let question = 0; question < 6; question++) await oddyssey.answer(page, input);
    while (await page.getByRole('timer').isVisible()) await page.clock.fastForward(1000);
    await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
  },
};
