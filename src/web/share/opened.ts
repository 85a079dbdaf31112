import { create } from 'zustand';
import type { RunLink } from '#api/run-links.ts';
import { PER_SERVER } from '../online/server-address.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';

const KEY = `deckade.run-links.1.${CURRENT_PLAYER_ID}${PER_SERVER}`;
const MOST_KEPT = 20;

function readStored(): RunLink[] {
  try {
    const links = JSON.parse(localStorage.getItem(KEY) ?? '') as RunLink[];
    return links.filter(({ mark, subject, rank, division }) => mark && subject && rank && division);
  } catch {
    return [];
  }
}

/** The links that the player opened last, so that a run is compared with its link without a network. */
export const useOpenedLinks = create<RunLink[]>(readStored);

/** Without a link, it forgets the key. */
export function keepOpened(key: string, link?: RunLink): void {
  const others = useOpenedLinks.getState().filter((other) => other.key !== key);
  const links = (link ? [link, ...others] : others).slice(0, MOST_KEPT);
  useOpenedLinks.setState(links, true);
  try {
    localStorage.setItem(KEY, JSON.stringify(links));
  } catch {
    // With storage blocked, they last as long as the page.
  }
}
