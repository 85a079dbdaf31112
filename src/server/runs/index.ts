import { runRoutes, type FailedCheck } from '#api/runs.ts';
import { ok, refuse } from '#core/result.ts';
import type { RunRecord } from '#core/run-record.ts';
import { checkRunOn } from '#games/check-run.ts';
import { missingBlobs, readBlob } from '../blobs/holds.ts';
import { transact } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { startChecker } from './checker.ts';
import { keepRun } from './keep.ts';
import { checkAgainAfterUpgrade } from './check-again.ts';
import { isShortRun } from './short-run.ts';
import { standingFor, verdictOf, type Check } from './verdict.ts';
import { followKeptRuns } from './waiting.ts';

export const runs: Feature = (services) => {
  const { app, db, catalogue, serve } = services;
  const checker = startChecker();
  app.addHook('onClose', async () => checker.stop());
  const check: Check = async (record, builtIn) =>
    builtIn && isShortRun(record)
      ? verdictOf(checkRunOn(builtIn, record))
      : checker.check(async () => ({ record, snapshot: (await readBlob(db, record.contentHash)) ?? new Uint8Array() }));
  checkAgainAfterUpgrade(services, check);
  followKeptRuns(services);

  serve(runRoutes, {
    async 'POST /api/runs'({ caller, body }) {
      const record = body as RunRecord;
      const { game, contentHash } = record;
      const builtIn = await catalogue.read(game, contentHash);
      if (!builtIn && (await missingBlobs(db, caller.id, [contentHash])).length > 0)
        return refuse('blob_missing', contentHash);

      const verdict = await check(record, builtIn);
      const standing = standingFor(verdict);
      const run = { playerId: caller.id, deviceId: caller.deviceId, record, standing, isBuiltIn: Boolean(builtIn) };
      const kept = await transact(db, (trx) => keepRun(services, trx, run));
      if (!kept.ok) return kept;
      if (!verdict.ok) return verdict;
      return kept.value.reason ? refuse(kept.value.reason as FailedCheck) : ok(kept.value);
    },
  });
};
