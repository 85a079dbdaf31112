import { sql } from 'kysely';
import type { Circle, Contact } from '#api/friends.ts';
import type { PlayerCard } from '#api/values.ts';
import type { Database } from '../database/database.ts';
import { contains } from '../database/queries.ts';
import { aliasKeyOf } from '../players/aliases.ts';
import { codeOf } from './codes.ts';
import type { Pair } from './pairs.ts';

const MOST_FOUND = 20;

type Link = 'friendships' | 'friendRequests' | 'blocks';

/** Every player whom this one may see, with how the two stand. */
function contactsOf(db: Database, playerId: string) {
  const [me, them] = [sql.val(playerId), sql.ref('players.id')];
  const linked = (table: Link, from: unknown, to: unknown) =>
    sql<boolean>`exists (select 1 from ${sql.table(table)} where "playerId" = ${from} and "otherId" = ${to})`;
  const relation = sql<Contact['relation']>`case
    when ${them} = ${me} then 'self'
    when ${linked('friendships', me, them)} then 'friend'
    when ${linked('friendRequests', me, them)} then 'asked'
    when ${linked('friendRequests', them, me)} then 'asking'
    else 'none' end`;
  return db
    .selectFrom('players')
    .select(['id', 'alias', relation.as('relation')])
    .where('suspension', 'is', null)
    .where(sql<boolean>`not ${linked('blocks', me, them)} and not ${linked('blocks', them, me)}`);
}

/** Undefined alike for a player who does not exist or is suspended, and across a block. */
export function contactOf(db: Database, playerId: string, otherId: string): Promise<Contact | undefined> {
  return contactsOf(db, playerId).where('id', '=', otherId).executeTakeFirst();
}

/** The shortest first, which puts an exact match on top. */
export async function searchContacts(db: Database, playerId: string, alias: string): Promise<Contact[]> {
  const key = aliasKeyOf(alias).trim().replace(/\s+/g, ' ');
  if (!key) return [];
  return contactsOf(db, playerId)
    .where(contains('aliasKey', key))
    .where('id', '!=', playerId)
    .orderBy(sql`length("aliasKey")`)
    .orderBy('createdAt', 'desc')
    .limit(MOST_FOUND)
    .execute();
}

function cardsIn(db: Database, table: Link, playerId: string, side: 'playerId' | 'otherId' = 'playerId') {
  return db
    .selectFrom(sql<Pair>`${sql.table(table)}`.as('link'))
    .innerJoin('players', 'players.id', side === 'playerId' ? 'link.otherId' : 'link.playerId')
    .select(['players.id', 'players.alias'])
    .where(`link.${side}`, '=', playerId)
    .$if(table !== 'blocks', (cards) => cards.where('players.suspension', 'is', null))
    .orderBy('players.aliasKey');
}

/** Leaves out whoever blocked this player first, since blocking back must not bring them into view. */
function blockedCards(db: Database, playerId: string): Promise<PlayerCard[]> {
  return cardsIn(db, 'blocks', playerId)
    .where(
      sql<boolean>`not exists (select 1 from blocks earlier where earlier."playerId" = link."otherId"
        and earlier."otherId" = link."playerId" and earlier."createdAt" < link."createdAt")`,
    )
    .execute();
}

export async function circleOf(db: Database, playerId: string): Promise<Circle> {
  return {
    code: await codeOf(db, playerId),
    friends: await cardsIn(db, 'friendships', playerId).execute(),
    incoming: await cardsIn(db, 'friendRequests', playerId, 'otherId').execute(),
    outgoing: await cardsIn(db, 'friendRequests', playerId).execute(),
    blocked: await blockedCards(db, playerId),
  };
}
