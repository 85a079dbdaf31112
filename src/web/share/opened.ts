import { create } from 'zustand';
import type { RunLink } from '#api/run-links.ts';
import { PER_SERVER } from '../online/server-address.ts';
import { readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';

const KEY = `deckade.run-links.1.${CURRENT_PLAYER_ID}${PER_SERVER}`;
const MOST_KEPT = 20;

const isWhole = ({ mark, subject, rank, division }: RunLink): boolean => Boolean(mark && subject && rank && division);

function readStored(): RunLink[] {
  return readJson<RunLink[]>(KEY, (links) => links.filter(isWhole)) ?? [];
}

/** The links that the player opened last, so that a run is compared with its link without a network. */
export const useOpenedLinks = create<RunLink[]>(readStored);

/** Without a link, it forgets the key. */
export function keepOpened(key: string, link?: RunLink): void {
  const others = useOpenedLinks.getState().filter((other) => other.key !== key);
  const links = (link ? [link, ...others] : others).slice(0, MOST_KEPT);
  useOpenedLinks.setState(links, true);
  writeJson(KEY, links);
}
