import { sql } from 'kysely';
import type { Account, adminRoutes, Among } from '#api/admin.ts';
import type { ResponseOf } from '#api/route.ts';
import { usernameKeyOf } from '../accounts/secrets.ts';
import { query, type Database } from '../database/database.ts';
import { contains } from '../database/queries.ts';
import { aliasKeyOf } from '../players/aliases.ts';

const MOST_FOUND = 50;

type Answer<Name extends keyof typeof adminRoutes> = ResponseOf<(typeof adminRoutes)[Name]>;
type Details = Answer<'GET /api/admin/accounts/:id'>;

const IS_AMONG: Record<Among, string> = {
  all: 'true',
  members: "role != 'guest'",
  admins: "role = 'admin'",
  suspended: 'suspension is not null',
};

/** The newest first. */
export async function accountsOf(db: Database, ids: string[]): Promise<Account[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('players')
    .leftJoin('logins', 'logins.playerId', 'players.id')
    .leftJoin('teamMembers', 'teamMembers.playerId', 'players.id')
    .leftJoin('teams', 'teams.id', 'teamId')
    .select(['players.id', 'alias', 'role', 'username', 'suspension', 'createdAt', 'teamId', 'name'])
    .where('players.id', 'in', ids)
    .orderBy('createdAt', 'desc')
    .orderBy('players.id')
    .execute();
  return rows.map(({ teamId: id, name, ...account }) => ({ ...account, team: id && name ? { id, name } : undefined }));
}

export async function findAccounts(
  db: Database,
  { name, among }: { name: string; among: Among },
): Promise<Answer<'GET /api/admin/accounts'>> {
  const byUsername = db
    .selectFrom('logins')
    .select('playerId')
    .where(contains('usernameKey', usernameKeyOf(name)));
  const found = await db
    .selectFrom('players')
    .select('id')
    .where(sql.raw<boolean>(IS_AMONG[among]))
    .where((where) => where.or([contains('aliasKey', aliasKeyOf(name).trim()), where('id', 'in', byUsername)]))
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .limit(MOST_FOUND + 1)
    .execute();
  const ids = found.slice(0, MOST_FOUND).map(({ id }) => id);
  return { accounts: await accountsOf(db, ids), hasMore: found.length > MOST_FOUND };
}

export async function detailsOf(db: Database, id: string): Promise<Details | undefined> {
  const [account] = await accountsOf(db, [id]);
  const [counts] = await query<Omit<Details, keyof Account | 'hasGoogle'> & { links: number }>(
    db,
    `select (select count(*) from runs where "playerId" = players.id) as runs,
      (select count(*) from documents where "playerId" = players.id and kind = 'deck' and body != 'null') as decks,
      (select count(*) from friendships where "playerId" = players.id) as friends,
      (select count(*) from devices where "playerId" = players.id) as devices,
      (select count(*) from "playerReports" where "otherId" = players.id) as reports,
      (select count(*) from "googleLinks" where "playerId" = players.id) as links,
      (select "receivedAt" from runs where "playerId" = players.id order by change desc limit 1) as "lastRunAt"
    from players where id = ?`,
    [id],
  );
  return account && counts && { ...account, ...counts, hasGoogle: counts.links > 0 };
}
