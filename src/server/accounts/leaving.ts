import type { RunRecord } from '#core/run-record.ts';
import { ok, refuse, type Failure, type Result } from '#core/result.ts';
import { deleteUnheldBlobs } from '../blobs/holds.ts';
import { transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { callerWith } from '../players/devices.ts';
import { lockPlayer } from '../players/lock.ts';
import { keepRun } from '../runs/keep.ts';
import { followWaitingRuns } from '../runs/waiting.ts';
import { handOver } from './hand-over.ts';
import type { AccountHandlers } from './handlers.ts';
import { confirmAnyPassword, signOutDevices } from './logins.ts';

/** Thrown, since only that undoes what the transaction has written. */
class NoRoom extends Error {}

function keptOrThrow(kept: Result<unknown>): void {
  if (!kept.ok) throw kept.code === 'quota_full' ? new NoRoom(kept.detail) : new Error(kept.code);
}

/** Everything of theirs goes by cascade. Lock the player first. */
export async function deletePlayer(services: Services, trx: Trx, playerId: string): Promise<void> {
  for (const hook of services.hooks.playerLeaving) await hook(trx, playerId);
  await signOutDevices(services, trx, playerId);
  await trx.deleteFrom('players').where('id', '=', playerId).execute();
}

/** The player is gone whatever happens here, and the hourly sweep tries again. */
export async function deleteLeftBlobs({ app, db }: Services): Promise<void> {
  await deleteUnheldBlobs(db).catch((error: unknown) => app.log.error({ err: error }, 'blobs were left behind'));
}

/** Decks, reviews and settings need no moving: the guest's one device sends them again. */
async function mergeGuest(services: Services, trx: Trx, guestId: string, playerId: string): Promise<void> {
  const runs = await trx.selectFrom('runs').selectAll().where('playerId', '=', guestId).orderBy('change').execute();
  const builtIn = new Set((await trx.selectFrom('builtIn').selectAll().execute()).map(({ game, hash }) => game + hash));
  keptOrThrow(await handOver(services, trx, { guestId, playerId }));
  await deletePlayer(services, trx, guestId);
  for (const { trust, reason, receivedAt, ...run } of runs) {
    const record = JSON.parse(run.record) as RunRecord;
    const standing = { trust, reason: reason ?? undefined };
    const isBuiltIn = builtIn.has(record.game + record.contentHash);
    const kept = await keepRun({ ...services, now: () => receivedAt }, trx, { playerId, record, standing, isBuiltIn });
    keptOrThrow(kept);
  }
}

function refuseIfNoRoom(error: unknown): Failure<'quota_full'> {
  if (error instanceof NoRoom) return refuse('quota_full', error.message);
  throw error;
}

export function leavingHandlers(
  services: Services,
): AccountHandlers<'DELETE /api/account' | 'POST /api/account/merge'> {
  const { db } = services;
  return {
    async 'DELETE /api/account'({ caller, body, ...line }) {
      const confirmed = await confirmAnyPassword(services, line, caller.id, body.password);
      if (!confirmed.ok) return confirmed;
      await transact(db, async (trx) => {
        if (await lockPlayer(trx, caller.id)) await deletePlayer(services, trx, caller.id);
      });
      await deleteLeftBlobs(services);
      return ok({});
    },

    async 'POST /api/account/merge'({ caller, body }) {
      // A place in a team moves with the cards that the account has by now.
      await followWaitingRuns(services);
      return transact(db, async (trx) => {
        const guest = await lockPlayer(trx, caller.id);
        if (guest?.role !== 'guest') return refuse(guest ? 'not_a_guest' : 'unauthorized');
        const account = await callerWith(trx, body.accountToken);
        if (!account || account.role === 'guest' || !(await lockPlayer(trx, account.id))) return refuse('no_account');
        // The guest's event places would put the account back in the standings.
        if (account.suspension !== null) return refuse('suspended', account.suspension || undefined);
        await mergeGuest(services, trx, guest.id, account.id);
        return ok({});
      }).catch(refuseIfNoRoom);
    },
  };
}
