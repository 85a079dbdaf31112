import { useEffect, useRef } from 'react';
import type { ResponseOf } from '#api/route.ts';
import type { Api } from '#api/routes.ts';
import type { Input } from '../online/client.ts';
import { useRemote, type Remote } from '../online/remote.ts';
import { useSyncStatus } from '../sync/engine.ts';
import type { Reading } from '../sync/ledger.ts';
import { useLedger } from '../sync/use-ledger.ts';
import { useOrLastAnswer } from './last-answer.ts';

type BoardRoute =
  'GET /api/boards/weekly' | 'GET /api/boards/games/:game' | 'GET /api/boards/teams' | 'GET /api/matches/teams';

const countAcknowledged = (from: Reading): Promise<number> => from.objectStore('ledger').count();

/** Calls back after each sync that delivered something. */
export function useAfterDelivery(onDelivered: () => void): void {
  const acknowledged = useLedger(countAcknowledged);
  const isSyncing = useSyncStatus((status) => status.isSyncing);
  const seen = useRef<number>(undefined);
  useEffect(() => {
    seen.current ??= acknowledged;
    if (isSyncing || acknowledged === seen.current) return;
    seen.current = acknowledged;
    onDelivered();
  }, [acknowledged, isSyncing, onDelivered]);
}

/** A board, asked for again once the player's waiting work has reached the server. */
export function useBoard<Name extends BoardRoute>(name: Name, ...input: Input<Name>): Remote<ResponseOf<Api[Name]>> {
  const remote = useRemote([], name, ...input);
  useAfterDelivery(remote.reload);
  return useOrLastAnswer(remote, [name, input]);
}
