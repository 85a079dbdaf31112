import { create } from 'zustand';
import type { Subscription } from '#api/push.ts';
import { readJson, writeJson } from '../storage/local.ts';

export type Wishes = Pick<Subscription, 'switches' | 'reminderMinute'>;

/** A browser has one subscription, so it serves one of the device's players at a time. */
export interface Subscriber extends Wishes {
  version: 1;
  devicePlayerId: number;
  /** On the server. */
  playerId: string;
}

export const USUAL_WISHES: Wishes = {
  switches: { friends: true, challenges: true, matches: true, events: true, reminder: false },
  reminderMinute: 18 * 60,
};

const KEY = 'deckade.push';

function read(): Subscriber | undefined {
  return readJson<Subscriber>(KEY, (stored) => (stored.version === 1 && stored.switches ? stored : undefined));
}

/** Undefined while push is off. */
export const useSubscriber = create<Subscriber | undefined>(read);

/** Tells whether it could be stored. */
export function saveSubscriber(subscriber: Subscriber | undefined): boolean {
  if (!writeJson(KEY, subscriber)) return false;
  useSubscriber.setState(subscriber, true);
  return true;
}

addEventListener('storage', ({ key }) => key === KEY && useSubscriber.setState(read(), true));
