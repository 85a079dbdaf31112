import type { RunRecord } from '#core/run-record.ts';
import { gameById, rulesOf } from '#games/registry.ts';
import { afterCommit, query, transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tell } from '../news/tell.ts';
import { makeRoom } from '../players/room-to-store.ts';
import type { TrustedRun } from './keep.ts';
import { standingFor, type Check } from './verdict.ts';

const RUNS_A_SECOND = 10;

interface Unchecked {
  id: string;
  playerId: string;
  reason: string;
  record: string;
}

async function checkAgain(services: Services, check: Check, { id, playerId, ...before }: Unchecked): Promise<void> {
  const { db, bus, catalogue, hooks, settings } = services;
  const record = JSON.parse(before.record) as RunRecord;
  const game = gameById(record.game);
  if (!game || !rulesOf(game, record.rulesVersion)) return;
  const builtIn = await catalogue.read(record.game, record.contentHash);
  const standing = standingFor(await check(record, builtIn));
  await transact(db, async (trx) => {
    // As a new change it reaches every device, and whatever follows a player by a cursor.
    const change = await makeRoom(trx, settings, playerId, { bytes: 0, changes: 1 });
    if (!change.ok) return;
    const { numUpdatedRows } = await trx
      .updateTable('runs')
      .set({ reason: null, ...standing, change: change.value, deviceId: null })
      .where((where) => where.and({ id, reason: before.reason }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return;
    const run = { playerId, record, standing, isBuiltIn: Boolean(builtIn) } as TrustedRun;
    if (standing.trust !== 'practice') for (const hook of hooks.runKept) await hook(trx, run);
    afterCommit(trx, () => tell(bus, playerId, { type: 'changed' }));
  });
}

/** An app can be newer than its server. New rules come only with a restart, so each process goes through once. */
export function checkAgainAfterUpgrade(services: Services, check: Check): void {
  let lastId: string | undefined = '';
  services.sweep('every second', async () => {
    if (lastId === undefined) return;
    const runs = await query<Unchecked>(
      services.db,
      `select id, "playerId", reason, record from runs
      where reason in ('unknown_game', 'unknown_rules') and id > ? order by id limit ${RUNS_A_SECOND}`,
      [lastId],
    );
    lastId = runs[RUNS_A_SECOND - 1]?.id;
    // Not thrown, since one run that cannot be checked must not keep the server from starting.
    for (const run of runs)
      await checkAgain(services, check, run).catch((error: unknown) =>
        services.app.log.error({ err: error }, 'a run could not be checked again'),
      );
  });
}
