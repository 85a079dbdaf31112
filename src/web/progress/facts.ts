import { create } from 'zustand';
import type { Fact } from '#progress/deeds.ts';
import { callAsVisitor } from '../online/client.ts';
import { onNews } from '../online/news.ts';
import { useSession } from '../online/session.ts';
import { readJson, writeText } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';

const KEY = `deckade.progress-facts.1.${CURRENT_PLAYER_ID}`;
const FRESH_FOR_MS = 60_000;

const isSound = ({ key, value, atMs }: Fact): boolean =>
  typeof key === 'string' && value > 0 && new Date(atMs).getTime() === atMs;

function readKept(): Fact[] {
  return readJson<Fact[]>(KEY, (facts) => facts.filter(isSound)) ?? [];
}

/** What only the server knows, as it last told this device. */
export const useFacts = create<readonly Fact[]>(readKept);

let askedAt = -Infinity;

/** A player who has never used the server is not registered for this. */
export async function refreshFacts(): Promise<void> {
  const session = useSession.getState();
  if (!session || session.signedOut || Date.now() - askedAt < FRESH_FOR_MS) return;
  askedAt = Date.now();
  const answer = await callAsVisitor('GET /api/progress');
  if (!answer.ok) return void (askedAt = -Infinity);
  const json = JSON.stringify(answer.value.facts);
  if (json === JSON.stringify(useFacts.getState())) return;
  useFacts.setState(answer.value.facts, true);
  writeText(KEY, json);
}

export function onFactsStale(listener: () => void): void {
  onNews(({ type }) => {
    if (type === 'friends' || type === 'challenge') askedAt = -Infinity;
    if (askedAt === -Infinity) listener();
  });
}
