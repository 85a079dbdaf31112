import { create } from 'zustand';
import type { Challenge } from '#api/challenges.ts';
import { useWaiting } from '../notifications/waiting.ts';
import { PER_SERVER } from '../online/server-address.ts';
import { useSession } from '../online/session.ts';
import { readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';
import { fetchDeal, forgetDeal } from './deals.ts';

interface Kept {
  /** Whose they are on the server. */
  playerId?: string;
  /** When the server last listed them. */
  at: number;
  challenges: Challenge[];
}

const KEY = `deckade.challenges.1.${CURRENT_PLAYER_ID}${PER_SERVER}`;

const currentId = (): string | undefined => useSession.getState()?.player.id;

function readStored(): Kept | undefined {
  return readJson<Kept>(KEY, (kept) =>
    kept.playerId === currentId() && kept.challenges.every(({ other }) => other.alias) ? kept : undefined,
  );
}

/** The challenges as last heard of, so that one can be opened and played without a network. */
export const useKeptChallenges = create<Kept | undefined>(readStored);

useSession.subscribe((session, before) => {
  if (session?.player.id !== before?.player.id) useKeptChallenges.setState(readStored(), true);
});

export function keepChallenges(challenges: Challenge[], at: number = Date.now()): void {
  const before = useKeptChallenges.getState()?.challenges ?? [];
  const kept = { playerId: currentId(), at, challenges };
  useKeptChallenges.setState(kept, true);
  writeJson(KEY, kept);
  const myTurn = challenges.filter(({ status, isChallenger, deal }) => deal ?? (status === 'invited' && !isChallenger));
  useWaiting.setState({ challenges: myTurn.length });

  const deals = challenges.flatMap(({ deal }) => deal ?? []);
  for (const deal of deals) void fetchDeal(deal);
  for (const { deal } of before)
    if (deal && deals.every(({ contentHash }) => contentHash !== deal.contentHash)) void forgetDeal(deal.contentHash);
}

export function keepChallenge(challenge: Challenge): void {
  const { challenges = [], at } = useKeptChallenges.getState() ?? {};
  const others = challenges.filter(({ id }) => id !== challenge.id);
  keepChallenges(
    [challenge, ...others].toSorted((a, b) => b.createdAt - a.createdAt),
    at,
  );
}
