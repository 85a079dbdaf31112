import { sql } from 'kysely';
import type { Contact } from '#api/friends.ts';
import type { PlayerCard } from '#api/values.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { afterCommit, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tell } from '../news/tell.ts';
import { unlink } from './pairs.ts';

/** Open requests count too, so that accepting one never takes its sender over the limit. */
const MOST_FRIENDS = 500;

async function isFull(trx: Trx, playerId: string): Promise<boolean> {
  const { rows } = await sql<{ total: number }>`
    select (select count(*) from friendships where "playerId" = ${playerId})
      + (select count(*) from "friendRequests" where "playerId" = ${playerId}) as total`.execute(trx);
  return (rows[0]?.total ?? 0) >= MOST_FRIENDS;
}

/** The player's step towards a friendship: a request, or where the other has asked, the friendship itself. */
export async function reachOut(
  { bus, hooks, now }: Services,
  trx: Trx,
  { id, alias }: PlayerCard,
  contact: Contact,
): Promise<Result<Contact, 'too_many_friends'>> {
  if (contact.relation !== 'none' && contact.relation !== 'asking') return ok(contact);
  if (await isFull(trx, id)) return refuse('too_many_friends', String(MOST_FRIENDS));
  const link = { playerId: id, otherId: contact.id, createdAt: now() };
  const isMutual = contact.relation === 'asking';
  if (isMutual) {
    await unlink(trx, 'friendRequests', link);
    await trx
      .insertInto('friendships')
      .values([link, { ...link, playerId: contact.id, otherId: id }])
      .execute();
    for (const hook of hooks.friendshipMade) await hook(trx, [id, contact.id]);
  } else await trx.insertInto('friendRequests').values(link).execute();
  afterCommit(trx, () => {
    tell(bus, id, { type: 'friends', event: 'changed' });
    tell(bus, contact.id, { type: 'friends', event: isMutual ? 'accepted' : 'requested', other: { id, alias } });
  });
  return ok({ ...contact, relation: isMutual ? 'friend' : 'asked' });
}
