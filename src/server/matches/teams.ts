import { sql } from 'kysely';
import type { MatchTeam } from '#api/matches.ts';
import { hashContent } from '#core/hash.ts';
import type { Database, Trx } from '../database/database.ts';
import { hiddenFrom } from '../friends/relations.ts';
import type { RoomDeal } from '../live/room.ts';

const TEAMS_SHOWN = 10;

/** Every language of a subject shares a board. */
export function teamBoardOf(deal: Pick<RoomDeal, 'game' | 'rulesVersion' | 'options'> & { subjectId: string }): string {
  return hashContent([deal.game, deal.rulesVersion, deal.subjectId, deal.options]);
}

export async function countTeam(
  trx: Trx,
  board: string,
  playerIds: string[],
  score: number,
  at: number,
): Promise<void> {
  const [firstId = '', secondId = ''] = playerIds.toSorted();
  const result = { score: Math.round(score), at };
  await trx
    .insertInto('matchTeams')
    .values({ board, firstId, secondId, ...result })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'firstId', 'secondId'])
        .doUpdateSet(result)
        .where('matchTeams.score', '<', result.score),
    )
    .execute();
}

/** Ties go to the earlier score. Pairs with someone who is blocked or suspended are left out. */
export async function readTeams(
  db: Database,
  board: string,
  playerId: string,
): Promise<{ top: MatchTeam[]; own?: MatchTeam }> {
  const hidden = await hiddenFrom(db, playerId);
  const ranked = db
    .selectFrom('matchTeams')
    .selectAll()
    .select(({ fn }) =>
      fn
        .agg<number>('row_number')
        .over((over) => over.orderBy('score', 'desc').orderBy('at').orderBy('firstId').orderBy('secondId'))
        .as('rank'),
    )
    .where('board', '=', board)
    .where(
      sql<boolean>`not exists (select 1 from players where id in ("firstId", "secondId") and suspension is not null)`,
    )
    .$if(hidden.length > 0, (query) => query.where('firstId', 'not in', hidden).where('secondId', 'not in', hidden));
  const rows = await db
    .selectFrom(ranked.as('team'))
    .innerJoin('players as first', 'first.id', 'firstId')
    .innerJoin('players as second', 'second.id', 'secondId')
    .select(['rank', 'score', 'at', 'firstId', 'secondId', 'first.alias as firstAlias', 'second.alias as secondAlias'])
    .where((where) => where('rank', '<=', TEAMS_SHOWN).or('firstId', '=', playerId).or('secondId', '=', playerId))
    .orderBy('rank')
    .execute();
  const teams = rows.map(({ firstId, firstAlias, secondId, secondAlias, ...team }) => ({
    ...team,
    players: [
      { id: firstId, alias: firstAlias },
      { id: secondId, alias: secondAlias },
    ],
  }));
  return {
    top: teams.filter(({ rank }) => rank <= TEAMS_SHOWN),
    own: teams.find(({ players }) => players.some(({ id }) => id === playerId)),
  };
}
