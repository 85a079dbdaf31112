import { create } from 'zustand';
import { oneAtATime } from '#core/in-turn.ts';
import { keysUnder, readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';
import { randomId } from '../storage/ids.ts';
import { call, mayWorkLater, type Answer, type Input, type RouteName } from './client.ts';
import { PER_SERVER } from './server-address.ts';

/** A request that waits for the network. Its route must be safe to repeat. */
export type QueuedCall = {
  [Name in RouteName]: { id: string; name: Name; input: Input<Name>[0]; at: number };
}[RouteName];

// An entry a call, so that two tabs cannot overwrite each other's.
const PREFIX = `deckade.outbox.1.${CURRENT_PLAYER_ID}${PER_SERVER}.`;

function readStored(): QueuedCall[] {
  return keysUnder(PREFIX)
    .flatMap((key) => readJson<QueuedCall>(key, (queued) => queued ?? undefined) ?? [])
    .toSorted((a, b) => a.at - b.at);
}

/** Oldest first. A screen shows them as waiting. */
export const useQueuedCalls = create<readonly QueuedCall[]>(readStored);

function store(id: string, queued?: QueuedCall): void {
  useQueuedCalls.setState((calls) => [...calls.filter((other) => other.id !== id), ...(queued ? [queued] : [])], true);
  writeJson(PREFIX + id, queued);
}

/** Calls that had to wait and were then refused, since the page loaded. Whoever made them could not be told. */
export const useRefusedCalls = create<readonly QueuedCall[]>(() => []);
/** The calls that someone waits for, with their answers. Another call's turn may be the one that sends them. */
const awaited = new Map<string, Answer<RouteName> | undefined>();

const inTurn = oneAtATime();

/** Sends what waits, in order, and stops at a refusal that may pass. */
export function sendQueuedCalls(): Promise<void> {
  return inTurn(async () => {
    for (const queued of useQueuedCalls.getState()) {
      const { id, name, input } = queued;
      const answer = await call(name, ...([input] as unknown as Input<RouteName>));
      if (!answer.ok && mayWorkLater(answer)) break;
      if (awaited.has(id)) awaited.set(id, answer);
      else if (!answer.ok) useRefusedCalls.setState((calls) => [...calls, queued], true);
      store(id);
    }
  });
}

/** Calls a route now if it can, and else when the network returns, even after a restart. Undefined means that it waits. */
export async function queueCall<Name extends RouteName>(
  name: Name,
  ...[input]: Input<Name>
): Promise<Answer<Name> | undefined> {
  const id = randomId();
  store(id, { id, name, input, at: Date.now() } as QueuedCall);
  awaited.set(id, undefined);
  await sendQueuedCalls();
  const answer = awaited.get(id);
  awaited.delete(id);
  return answer as Answer<Name> | undefined;
}

addEventListener('storage', ({ key }) => {
  if (key?.startsWith(PREFIX)) useQueuedCalls.setState(readStored(), true);
});
