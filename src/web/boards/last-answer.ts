import { useEffect } from 'react';
import { mayWorkLater } from '../online/client.ts';
import { onNews } from '../online/news.ts';
import type { Remote } from '../online/remote.ts';
import { useSession } from '../online/session.ts';

const lastAnswers = new Map<string, { value: unknown; at?: number }>();
// They could name someone who has just been blocked.
onNews(({ type }) => type === 'friends' && lastAnswers.clear());

/** Flicking to and from a board soon meets its rate limit. The last answer then shows, marked as stale. */
export function useOrLastAnswer<Value>(remote: Remote<Value>, request: unknown): Remote<Value> {
  const { value, at, refusal } = remote;
  const key = JSON.stringify([useSession((session) => session?.player.id), request]);
  useEffect(() => {
    if (value) lastAnswers.set(key, { value, at });
  }, [key, value, at]);
  return refusal && !value && mayWorkLater(refusal)
    ? ({ ...remote, ...lastAnswers.get(key) } as Remote<Value>)
    : remote;
}
