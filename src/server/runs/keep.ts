import type { RunStanding } from '#api/runs.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { FinishedRun, RunRecord } from '#core/run-record.ts';
import { hold } from '../blobs/holds.ts';
import { afterCommit, query, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tell } from '../news/tell.ts';
import { makeRoom } from '../players/room-to-store.ts';

export interface RunToKeep {
  playerId: string;
  deviceId?: string;
  record: RunRecord;
  standing: RunStanding;
  isBuiltIn: boolean;
}

/** A run whose outcome the server has worked out itself. */
export interface TrustedRun extends RunToKeep {
  record: RunRecord & FinishedRun;
}

type Twin = { id: string; playerId: string; trust: RunStanding['trust']; reason: string | null };

/** Stores a run once, with all that follows from it. A repeat gives the standing that the run already has. */
export async function keepRun(
  services: Services,
  trx: Trx,
  run: RunToKeep,
): Promise<Result<RunStanding, 'not_yours' | 'quota_full' | 'unauthorized'>> {
  const { playerId, deviceId = null, record, standing } = run;
  const json = JSON.stringify(record);
  const change = await makeRoom(trx, services.settings, playerId, { bytes: json.length, changes: 1 });
  if (!change.ok) return change;

  const seed = record.origin ? null : record.seed;
  // A link hands out the seed of its sharer's run, so an answer to it is no copy.
  const ownedSeed = record.origin?.kind === 'link' ? null : record.seed;
  const twins = await query<Twin>(trx, 'select id, "playerId", trust, reason from runs where id = ? or seed = ?', [
    record.id,
    ownedSeed,
  ]);
  if (twins.some((twin) => twin.playerId !== playerId)) return refuse('not_yours');
  const same = twins.find(({ id }) => id === record.id);
  if (same) return ok({ trust: same.trust, reason: same.reason ?? undefined });
  const { trust, reason = null } = standing;
  await query(
    trx,
    `insert into runs (id, "playerId", change, "deviceId", game, seed, trust, reason, "receivedAt", record)
    values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [record.id, playerId, change.value, deviceId, record.game, seed, trust, reason, services.now(), json],
  );

  if (!run.isBuiltIn) await hold(trx, { playerId, purpose: 'runs' }, [record.contentHash], services.now());
  if (standing.trust !== 'practice') for (const hook of services.hooks.runKept) await hook(trx, run as TrustedRun);
  afterCommit(trx, () => tell(services.bus, playerId, { type: 'changed' }, deviceId));
  return ok(standing);
}
