import { useEffect, useState } from 'react';
import type { Failure } from '#core/result.ts';
import { useRoom, type Live } from '../live/use-room.ts';
import { call } from '../online/client.ts';
import { useSession } from '../online/session.ts';
import { readText, writeText } from '../storage/local.ts';

const KEY = 'deckade.match-seat';

const ownerOf = (id: string): string => `${useSession.getState()?.player.id} ${id} `;

/** Kept for the tab, so that a reload asks the server for nothing, and comes back as the same connection would. */
function keptToken(id: string): string | undefined {
  const kept = readText(KEY, 'sessionStorage');
  return kept?.startsWith(ownerOf(id)) ? kept.slice(ownerOf(id).length) : undefined;
}

function keepToken(id: string, token: string): void {
  writeText(KEY, ownerOf(id) + token, 'sessionStorage');
}

/** The player's seat in a match, taken over from any other tab or device. */
export function useSeat(id: string): { live: Live; refusal?: Failure; retry(): void } {
  const [token, setToken] = useState(() => keptToken(id));
  const [refusal, setRefusal] = useState<Failure>();
  const live = useRoom(token);
  const needsToken = !refusal && (!token || live.status === 'not_found' || live.status === 'removed');
  useEffect(() => {
    if (!needsToken) return undefined;
    let wanted = true;
    void call('POST /api/matches/:id/seat', { params: { id } }).then((answer) => {
      if (!wanted) return;
      if (!answer.ok) return setRefusal(answer);
      keepToken(id, answer.value.token);
      setToken(answer.value.token);
    });
    return () => void (wanted = false);
  }, [id, needsToken]);
  return { live, refusal, retry: () => setRefusal(undefined) };
}
