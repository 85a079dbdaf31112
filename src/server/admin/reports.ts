import type { Reported } from '#api/admin.ts';
import { ok } from '#core/result.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { accountsOf } from './directory.ts';
import type { AdminHandlers } from './handlers.ts';

const MOST_PLAYERS = 50;
const MOST_REPORTS_EACH = 20;

export async function countReported(db: Database): Promise<number> {
  const { reported } = await db
    .selectFrom('playerReports')
    .select(({ fn }) => fn.count<number>('otherId').distinct().as('reported'))
    .executeTakeFirstOrThrow();
  return reported;
}

async function reportsOn(db: Database, playerId: string): Promise<Reported['reports']> {
  const rows = await db
    .selectFrom('playerReports as report')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['id', 'players.alias as byAlias', 'report.alias', 'reason', 'note', 'report.createdAt as at'])
    .where('otherId', '=', playerId)
    .orderBy('at', 'desc')
    .orderBy('id')
    .limit(MOST_REPORTS_EACH)
    .execute();
  return rows.map(({ id, byAlias, ...report }) => ({ ...report, by: { id, alias: byAlias } }));
}

export function reportHandlers({ db }: Services): AdminHandlers<'reports'> {
  return {
    async 'GET /api/admin/reports'() {
      const queue = await db
        .selectFrom('playerReports')
        .select(({ fn }) => ['otherId' as const, fn.countAll<number>().as('count'), fn.min('createdAt').as('since')])
        .groupBy('otherId')
        .orderBy('count', 'desc')
        .orderBy('since')
        .limit(MOST_PLAYERS)
        .execute();
      const players: Reported[] = [];
      for (const { otherId, count } of queue)
        for (const account of await accountsOf(db, [otherId]))
          players.push({ account, count, reports: await reportsOn(db, otherId) });
      return ok({ players });
    },

    async 'DELETE /api/admin/reports/:id'({ params, body }) {
      await db
        .deleteFrom('playerReports')
        .where('otherId', '=', params.id)
        .where('createdAt', '<=', body.upTo)
        .execute();
      return ok({});
    },
  };
}
