import { weekAt } from '#core/calendar.ts';
import type { RunRecord } from '#core/run-record.ts';
import { isBuiltInContent } from '../blobs/built-in.ts';
import { takeOffBoards } from '../boards/bests.ts';
import { recountWeek } from '../boards/cards.ts';
import { enterRun } from '../boards/enter-run.ts';
import { isDatedSoundly } from '../boards/follow-runs.ts';
import { query, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { sendRefusal } from '../http/serve.ts';
import { isStoringForSuspended } from '../players/suspended.ts';
import type { TrustedRun } from '../runs/keep.ts';
import { recountTeamsOf } from '../teams/totals.ts';
import { isOpenWhenSuspended } from './open-routes.ts';

export function enforceSuspensions({ app, hooks }: Services): void {
  app.addHook('preValidation', ({ caller, method, routeOptions }, reply, done) => {
    if (!caller || caller.suspension === null || isOpenWhenSuspended(`${method} ${routeOptions.url}`)) done();
    else sendRefusal(reply, { code: 'suspended', detail: caller.suspension || undefined });
  });
  // These follow the boards' own hooks, so a suspended player's streak and week's cards go on being counted.
  const keepOffBoards = async (trx: Trx, playerId: string): Promise<void> => {
    if (isStoringForSuspended(trx, playerId)) await takeOffBoards(trx, playerId);
  };
  hooks.runsFollowed.push(keepOffBoards);
  hooks.reviewsKept.push(keepOffBoards);
}

/** Lock the player first. */
export async function suspend(trx: Trx, playerId: string, reason: string, nowMs: number): Promise<void> {
  await trx.updateTable('players').set({ suspension: reason }).where('id', '=', playerId).execute();
  await takeOffBoards(trx, playerId);
  await query(
    trx,
    `insert into "heldStandings" ("playerId", "eventId", standing)
    select "playerId", "eventId", standing from "eventEntries" where "playerId" = ? and standing is not null
    on conflict do nothing`,
    [playerId],
  );
  // Without its room, a seat that they still hold counts for no event.
  await trx
    .updateTable('eventEntries')
    .set({ standing: null, roomId: null })
    .where('playerId', '=', playerId)
    .execute();
  await recountTeamsOf(trx, playerId, nowMs);
}

/** The boards are worked out again from the runs, so those played in the meantime count too. */
async function putOnBoards(trx: Trx, playerId: string, nowMs: number): Promise<void> {
  const runs = await query<{ id: string }>(trx, `select id from runs where "playerId" = ? and trust != 'practice'`, [
    playerId,
  ]);
  for (const { id } of runs) {
    const run = await trx.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    const record = JSON.parse(run.record) as RunRecord;
    if (!isDatedSoundly(record, run.receivedAt)) continue;
    const isBuiltIn = await isBuiltInContent(trx, record);
    await enterRun(trx, { playerId, record, standing: { trust: run.trust }, isBuiltIn } as TrustedRun, nowMs);
  }
  await recountWeek(trx, playerId, weekAt(nowMs));
}

/** Lock the player first. */
export async function restore(trx: Trx, playerId: string, nowMs: number): Promise<void> {
  await trx.updateTable('players').set({ suspension: null }).where('id', '=', playerId).execute();
  await putOnBoards(trx, playerId, nowMs);
  const held = await trx.deleteFrom('heldStandings').where('playerId', '=', playerId).returningAll().execute();
  for (const { eventId, standing } of held)
    await trx
      .updateTable('eventEntries')
      .set({ standing })
      .where((where) => where.and({ playerId, eventId }))
      .execute();
  await recountTeamsOf(trx, playerId, nowMs);
}
