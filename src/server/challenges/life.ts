import { sql } from 'kysely';
import type { ChallengeNews } from '#api/challenges.ts';
import { DAY_MS } from '#core/calendar.ts';
import { release, type Hold } from '../blobs/holds.ts';
import { afterCommit, transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { contactOf } from '../friends/contacts.ts';
import { tell } from '../news/tell.ts';
import type { ChallengeRow } from './tables.ts';

export const OPEN_FOR_MS = DAY_MS;
/** A run that was begun in time may arrive this late, from a device that had no network. Then all is tidied away. */
export const LATE_FOR_MS = 7 * DAY_MS;
export const OPEN = ['invited', 'accepted'] as const;

export function isOpen(status: ChallengeRow['status']): boolean {
  return OPEN.some((open) => open === status);
}

/** A challenge is expired from its last moment on, whether or not a sweep has come by. */
export function statusAt({ status, expiresAt }: ChallengeRow, now: number): ChallengeRow['status'] {
  return isOpen(status) && now >= expiresAt ? 'expired' : status;
}

export function grantOf({ challengerId, grantKey }: ChallengeRow): Hold {
  return { playerId: challengerId, purpose: `grant/${grantKey}` };
}

export function otherOf({ challengerId, friendId }: ChallengeRow, playerId: string): string {
  return playerId === challengerId ? friendId : challengerId;
}

/** Reads a challenge, which nothing else can then change until the transaction ends. */
export function lockChallenge(trx: Trx, id: string): Promise<ChallengeRow | undefined> {
  return trx
    .updateTable('challenges')
    .set({ status: sql`status` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

/** Once a challenge is closed, its deck is no longer open to the friend. */
export async function setStatus(trx: Trx, row: ChallengeRow, status: ChallengeRow['status']): Promise<void> {
  await trx.updateTable('challenges').set({ status }).where('id', '=', row.id).execute();
  if (!isOpen(status)) await release(trx, grantOf(row));
}

/** Tells one of its players, and the other. Nothing is heard across a block. */
export async function tellBoth(
  { bus }: Services,
  trx: Trx,
  row: ChallengeRow,
  playerId: string,
  [toPlayer, toOther]: [ChallengeNews['event'], ChallengeNews['event']],
): Promise<void> {
  const events = [
    [playerId, toPlayer],
    [otherOf(row, playerId), toOther],
  ] as const;
  for (const [hearerId, event] of events) {
    const contact = await contactOf(trx, hearerId, otherOf(row, hearerId));
    if (!contact) return;
    const other = { id: contact.id, alias: contact.alias };
    afterCommit(trx, () => tell(bus, hearerId, { type: 'challenge', id: row.id, event, other }));
  }
}

export async function sweepChallenges(services: Services): Promise<void> {
  const { db, now } = services;
  const due = db.selectFrom('challenges').select('id').where('status', 'in', OPEN).where('expiresAt', '<=', now());
  for (const { id } of await due.execute()) {
    await transact(db, async (trx) => {
      const row = await lockChallenge(trx, id);
      if (!row || !isOpen(row.status)) return;
      await setStatus(trx, row, 'expired');
      await tellBoth(services, trx, row, row.challengerId, ['expired', 'expired']);
    });
  }
  await db
    .deleteFrom('challenges')
    .where('status', 'in', ['declined', 'expired'])
    .where('expiresAt', '<', now() - LATE_FOR_MS)
    .execute();
}

/** Their challenges go with them, but the grants are their friends'. */
export async function releaseGrantsTo(trx: Trx, friendId: string): Promise<void> {
  const open = trx.selectFrom('challenges').selectAll().where('friendId', '=', friendId).where('status', 'in', OPEN);
  for (const row of await open.execute()) await release(trx, grantOf(row));
}
