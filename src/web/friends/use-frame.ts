import { useEffect } from 'react';
import { create } from 'zustand';
import { MINUTE_MS } from '#core/calendar.ts';
import { chunks } from '#core/lists.ts';
import { isFrame, type CosmeticId } from '#progress/cosmetics.ts';
import { call } from '../online/client.ts';
import { useSession } from '../online/session.ts';

const FRESH_FOR_MS = 5 * MINUTE_MS;
const IDS_IN_A_CALL = 100;
/** A seat in a match has only a name to stand for one. */
const PLAYER_ID = /^[0-9a-f]{32}$/;

const useFrames = create<Record<string, string | undefined>>(() => ({}));
const askedAt = new Map<string, number>();
const wanted: string[] = [];

async function fetchWanted(): Promise<void> {
  for (const ids of chunks(wanted.splice(0), IDS_IN_A_CALL)) {
    const answer = await call('POST /api/progress/frames', { body: { ids } });
    if (answer.ok) useFrames.setState(answer.value.frames);
    else for (const id of ids) askedAt.delete(id);
  }
}

/** Another player's frame. The avatars of one screen ask together, and a visitor is not registered for it. */
export function useFrameOf(playerId: string): CosmeticId<'frame'> {
  const mayAsk =
    useSession((session) => session !== undefined && session.player.id !== playerId) && PLAYER_ID.test(playerId);
  useEffect(() => {
    if (!mayAsk || Date.now() - (askedAt.get(playerId) ?? 0) < FRESH_FOR_MS) return;
    askedAt.set(playerId, Date.now());
    if (wanted.push(playerId) === 1) queueMicrotask(fetchWanted);
  }, [mayAsk, playerId]);
  const frame = useFrames((frames) => frames[playerId]);
  return isFrame(frame) ? frame : 'plain';
}
