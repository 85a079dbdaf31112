import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { FeedEntry } from '#api/feed.ts';
import { DAY_MS } from '#core/calendar.ts';
import { ALL_TIME } from '../boards/keys.ts';
import type { Database } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';

const SHOWN_FOR_MS = 30 * DAY_MS;

/** One thing that a friend did. `ref` names its board, achievement, challenge or event. */
export interface Row {
  at: number;
  playerId: string;
  kind: FeedEntry['kind'];
  ref: string;
  score: number;
}

interface Wanted {
  readerId: string;
  /** The scopes of boards that only repeat a best from a subject's own board. */
  widerScopes: readonly string[];
  now: number;
  after?: string;
  count: number;
}

/** Also the row's place in the order, so the next page can start after it whatever has been added since. */
export const idOf = ({ at, playerId, kind, ref }: Row): string => `${at} ${playerId} ${kind} ${ref}`;

function laterInOrder(id: string): RawBuilder<boolean> {
  const [at, playerId, kind, ...ref] = id.split(' ');
  return sql`(at, "playerId", kind, ref) < (${Number(at)}, ${playerId}, ${kind}, ${ref.join(' ')})`;
}

/** The friends who are in a player's feed. A block ends a friendship, so none of them needs hiding. */
export function sharingFriends(
  db: Database,
  readerId: string,
): SelectQueryBuilder<Tables, 'friendships' | 'players', { otherId: string }> {
  return db
    .selectFrom('friendships')
    .innerJoin('players', 'players.id', 'otherId')
    .select('otherId')
    .where('suspension', 'is', null)
    .where('playerId', '=', readerId)
    .where(sql<boolean>`not exists (select 1 from "feedOptOuts" where "feedOptOuts"."playerId" = "otherId")`);
}

/** Newest first. */
export async function feedRows(db: Database, { readerId, widerScopes, now, after, count }: Wanted): Promise<Row[]> {
  const since = now - SHOWN_FOR_MS;
  const isOfSubject = sql.join(
    widerScopes.map((scope) => sql`board not like ${`%,${JSON.stringify(scope)}]`}`),
    sql` and `,
  );
  // A cross join makes SQLite start from the friends. Otherwise it may walk every board.
  const ofFriends = (table: string): RawBuilder<unknown> =>
    sql`from friends cross join ${sql.table(table)} own where own."playerId" = friends."otherId"`;
  // A challenge between two friends is told once: by its winner, or in a draw by the lower id.
  const isToldByRival = sql`exists (select 1 from "challengeRuns" rival
    where rival."challengeId" = own."challengeId" and rival."playerId" != own."playerId"
      and (rival.verdict = 'won' or (rival.verdict = 'draw' and rival."playerId" < own."playerId"))
      and exists ${sharingFriends(db, readerId).where('otherId', '=', sql.ref<string>('rival.playerId'))})`;
  const { rows } = await sql<Row>`
    with friends as materialized ${sharingFriends(db, readerId)}
    select * from (
      select at, "playerId", 'best' as kind, board as ref, score ${ofFriends('boardBests')}
        and week = ${ALL_TIME} and at > ${since} and score > 0 and ${isOfSubject}
      union all select "atMs", "playerId", 'achievement', achievement, 0 ${ofFriends('achievements')}
        and "atMs" > ${since}
      union all select "settledAt", "playerId", 'challenge', "challengeId", 0 ${ofFriends('challengeRuns')}
        and "settledAt" > ${since} and not ${isToldByRival}
      union all select "joinedAt", "playerId", 'event', "eventId", 0 ${ofFriends('eventEntries')}
        and "joinedAt" > ${since}
    ) entries
    ${after === undefined ? sql`` : sql`where ${laterInOrder(after)}`}
    order by at desc, "playerId" desc, kind desc, ref desc limit ${count}`.execute(db);
  return rows;
}
