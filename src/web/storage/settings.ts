import { create } from 'zustand';
import type { TimeFactor } from '#core/driver.ts';
import { LANGUAGES, type Language } from '../i18n/languages.ts';
import { commitNow, onChangeInOtherTab, tellOtherTabs, withDatabase } from './database.ts';

export interface Settings {
  /** Undefined follows the browser. */
  language: Language | undefined;
  theme: 'dark' | 'light' | 'contrast';
  motion: 'system' | 'full' | 'reduced';
  sound: boolean;
  haptics: boolean;
  /** Whether news of friends and challenges pops up. */
  notifications: boolean;
  timeFactor: TimeFactor;
  /** Whether a revealed answer gives way to the next question by itself on a touch screen. */
  autoAdvance: boolean;
  /** Whether the player counts in the server's figures. */
  figures: boolean;
}

/** The values that each setting may take. The first is its default. */
const CHOICES: { [Name in keyof Settings]: readonly Settings[Name][] } = {
  language: [undefined, ...LANGUAGES],
  theme: ['dark', 'light', 'contrast'],
  motion: ['system', 'full', 'reduced'],
  sound: [true, false],
  haptics: [true, false],
  notifications: [true, false],
  timeFactor: [1, 1.5, 2],
  autoAdvance: [true, false],
  figures: [true, false],
};

const choicesByName = new Map<string, readonly unknown[]>(Object.entries(CHOICES));

export const useSettings = create<Settings>(
  () => Object.fromEntries([...choicesByName].map(([name, [first]]) => [name, first])) as unknown as Settings,
);

export async function loadSettings(): Promise<void> {
  const entries = (await withDatabase('settings', (database) => database.getAll('settings'))) ?? [];
  const sound = entries.filter(({ name, value }) => choicesByName.get(name)?.includes(value));
  useSettings.setState(Object.fromEntries(sound.map(({ name, value }) => [name, value])));
}

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  useSettings.setState({ [name]: value });
  void withDatabase('settings', async (database) => {
    const transaction = database.transaction('settings', 'readwrite');
    await commitNow(transaction, transaction.store.put({ name, value, updatedAt: Date.now() }));
    tellOtherTabs('settings', name);
  });
}

onChangeInOtherTab('settings', () => void loadSettings());
