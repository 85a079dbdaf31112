import { oneAtATime } from '#core/in-turn.ts';
import { PER_SERVER } from '../online/server-address.ts';
import { useSession } from '../online/session.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';
import { useSettings } from '../storage/settings.ts';

/** Set once this device has opted out. Only then does it opt in, so a new device's default undoes nobody's choice. */
const KEY = `deckade.opted-out.${CURRENT_PLAYER_ID}${PER_SERVER}`;

let hasOptedOut = false;
const inTurn = oneAtATime();

function remember(optedOut?: boolean): void {
  try {
    if (optedOut) localStorage.setItem(KEY, '1');
    else if (optedOut === false) localStorage.removeItem(KEY);
    hasOptedOut = localStorage.getItem(KEY) !== null;
  } catch {
    hasOptedOut = optedOut ?? hasOptedOut;
  }
}

async function tell(): Promise<void> {
  const isCounted = useSettings.getState().figures;
  const token = useSession.getState()?.token;
  remember(isCounted ? undefined : true);
  if (!token || !hasOptedOut) return;
  const { send } = await import('../online/client.ts');
  const answer = await send(token, 'PUT /api/figures/choice', { body: { isCounted } });
  if (answer.ok && isCounted) remember(false);
}

/** Opting out is told again on every visit, since the account or the server may be another by then. */
export function tellChoice(): void {
  inTurn(tell).catch(() => {});
}
