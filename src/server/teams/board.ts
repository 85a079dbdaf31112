import { FEWEST_RANKED } from '#api/team-size.ts';
import type { TeamBoard, TeamPlace } from '#api/teams.ts';
import type { Database } from '../database/database.ts';
import { countOf } from '../database/queries.ts';
import type { Audience } from '../events/standings.ts';
import { teamIdsOf } from './roster.ts';

const PLACES_SHOWN = 50;

function rankedOn(db: Database, board: string, { only }: Audience) {
  const ranked = db.selectFrom('teamTotals as total').where('board', '=', board).where('size', '>=', FEWEST_RANKED);
  if (!only) return ranked;
  return ranked.where(
    'total.teamId',
    'in',
    db.selectFrom('teamMembers').select('teamId').where('playerId', 'in', only),
  );
}

/** Where a team stands, also one that has no rank. Undefined if there is no such team. */
export async function placeOf(
  db: Database,
  board: string,
  id: string,
  audience: Audience,
): Promise<TeamPlace | undefined> {
  const team = await db
    .selectFrom('teams')
    .leftJoin('teamTotals', (join) => join.onRef('teamId', '=', 'id').on('board', '=', board))
    .select(['name', 'size', 'score', 'at'])
    .select(({ selectFrom, fn }) =>
      selectFrom('teamMembers').select(fn.countAll<number>().as('count')).where('teamId', '=', id).as('sizeNow'),
    )
    .where('id', '=', id)
    .executeTakeFirst();
  if (!team) return undefined;
  const place = { id, name: team.name, size: team.size ?? team.sizeNow ?? 0, score: team.score ?? 0 };
  const { at } = team;
  if (at === null || place.size < FEWEST_RANKED) return place;
  const ahead = rankedOn(db, board, audience)
    .where('score', '>=', place.score)
    .where((where) =>
      where('score', '>', place.score).or(where(where.refTuple('at', 'total.teamId'), '<', where.tuple(at, id))),
    );
  return { ...place, rank: (await countOf(ahead)) + 1 };
}

/** Ties go to the team that had its score first. A leader chooses a team's name, so it is hidden when they are. */
export async function readTeamBoard(db: Database, board: string, audience: Audience): Promise<TeamBoard> {
  const [ownId] = await teamIdsOf(db, [audience.playerId]);
  const ranked = rankedOn(db, board, audience);
  const rows = await ranked
    .innerJoin('teams', 'teams.id', 'total.teamId')
    .select(['teams.id', 'name', 'size', 'score'])
    .select(({ selectFrom }) =>
      selectFrom('teamMembers')
        .innerJoin('players', 'players.id', 'playerId')
        .select('playerId')
        .whereRef('teamMembers.teamId', '=', 'teams.id')
        .where('isLeader', '=', 1)
        .where('suspension', 'is', null)
        .as('leaderId'),
    )
    .orderBy('score', 'desc')
    .orderBy('at')
    .orderBy('total.teamId')
    .limit(PLACES_SHOWN + audience.hidden.size)
    .execute();
  const top = rows.flatMap(({ leaderId, ...team }, ahead) =>
    team.id !== ownId && (leaderId === null || audience.hidden.has(leaderId)) ? [] : { ...team, rank: ahead + 1 },
  );
  return {
    top: top.slice(0, PLACES_SHOWN),
    own: ownId === undefined ? undefined : await placeOf(db, board, ownId, audience),
    teams: await countOf(ranked),
    friendsOnly: Boolean(audience.only),
  };
}
