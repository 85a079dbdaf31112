import { ruler } from '../players/whenabouts.ts';
import { expect } from './test.ts';

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const zoomOf = (page) => page.getByRole('button', { pressed: true });

export const ROME = {
  playDate: '2026-12-25',
  tag: 'Ancient Rome',
  events: [-44, -490, 14, 476, 79].map((year, index) => ({
    title: `Event ${'ABCDE'[index]}`,
    blurb: 'Something happens.',
    year,
    month: 7,
    popularity_tier: 5,
    imageTone: 'warm',
    ringHue: 0,
    wikipedia: 'Rome',
  })),
};

export async function open(page, path, time = '2026-12-25T12:00Z') {
  await page.clock.install({ time: new Date(time) });
  await page.goto(`/whenabouts${path}`);
}

export async function openRome(page) {
  await page.route('**/puzzles/2026-12.json', (route) => route.fulfill({ json: [ROME] }));
  await open(page, '/daily');
  await expect(ruler(page)).toBeFocused();
}

export async function typeYear(page, text) {
  await expect(ruler(page)).toBeFocused();
  await page.keyboard.type(String(text));
  await page.keyboard.press('Enter');
}
