import { create } from 'zustand';
import type { Session } from '#api/players.ts';
import { SITE_ROOT } from '../shell/site-root.ts';
import { readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID, listPlayers } from '../storage/players.ts';
import { PER_SERVER } from './server-address.ts';

export interface StoredSession extends Session {
  /** The server no longer knows the token. The player's data and queue wait until they sign in again. */
  signedOut?: boolean;
}

const keyOf = (devicePlayerId: number): string => `deckade.session.${devicePlayerId}${PER_SERVER}`;

export function readSession(devicePlayerId: number = CURRENT_PLAYER_ID): StoredSession | undefined {
  return readJson<StoredSession & { version?: number }>(keyOf(devicePlayerId), ({ version, ...session }) =>
    version === 1 && typeof session.token === 'string' && typeof session.player.alias === 'string'
      ? session
      : undefined,
  );
}

/** Who the device's current player is on the server. Undefined until the server is first needed. */
export const useSession = create<StoredSession | undefined>(() => readSession());

export function saveSession(session: StoredSession | undefined, devicePlayerId: number = CURRENT_PLAYER_ID): void {
  if (devicePlayerId === CURRENT_PLAYER_ID) useSession.setState(session, true);
  writeJson(keyOf(devicePlayerId), session && { version: 1, ...session });
}

/** Another tab, or a page that Back restores, must not go on showing someone who has signed out. */
function leaveWithPlayer(): void {
  if (!listPlayers().some(({ id }) => id === CURRENT_PLAYER_ID)) location.replace(SITE_ROOT);
}

addEventListener('pageshow', leaveWithPlayer);
addEventListener('storage', ({ key }) => {
  leaveWithPlayer();
  if (key === keyOf(CURRENT_PLAYER_ID)) useSession.setState(readSession(), true);
});
