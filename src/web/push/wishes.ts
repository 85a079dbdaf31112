import { create } from 'zustand';
import type { Subscription } from '#api/push.ts';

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
  try {
    const subscriber = JSON.parse(localStorage.getItem(KEY) ?? '') as Subscriber;
    return subscriber.version === 1 && subscriber.switches ? subscriber : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined while push is off. */
export const useSubscriber = create<Subscriber | undefined>(read);

/** Tells whether it could be stored. */
export function saveSubscriber(subscriber: Subscriber | undefined): boolean {
  try {
    if (subscriber) localStorage.setItem(KEY, JSON.stringify(subscriber));
    else localStorage.removeItem(KEY);
  } catch {
    return false;
  }
  useSubscriber.setState(subscriber, true);
  return true;
}

addEventListener('storage', ({ key }) => key === KEY && useSubscriber.setState(read(), true));
