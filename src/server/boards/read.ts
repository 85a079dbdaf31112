import type { BoardView, RunPlace } from '#api/boards.ts';
import { compareText } from '#core/lists.ts';
import { query, type Database } from '../database/database.ts';
import { placesFor } from '../database/queries.ts';
import { friendIdsOf, hiddenFrom } from '../friends/relations.ts';
import { compareBests } from './keys.ts';
import type { Best, BoardId } from './tables.ts';

const PLACES_SHOWN = 50;

type Row = Best & { playerId: string; alias: string };

const COLUMNS = '"playerId", alias, standing, at, score, correct, asked, trust';

function placeOf({ playerId, alias, score, at, correct, asked, trust }: Row, index: number): RunPlace {
  return { rank: index + 1, player: { id: playerId, alias }, score, at, right: correct, asked, trust };
}

function rowsOf(db: Database, { week, board }: BoardId, playerIds: string[]): Promise<Row[]> {
  // A cross join makes SQLite start from the players. Otherwise it may walk the whole board.
  return query<Row>(
    db,
    `select ${COLUMNS} from players cross join "boardBests"
    where id in (${placesFor(playerIds)}) and "playerId" = id and week = ? and board = ?`,
    [...playerIds, week, board],
  );
}

/** How many are on the board, and how many of them have a better standing. */
async function countsOf(db: Database, { week, board }: BoardId, standing: string): Promise<[number, number]> {
  const part = (comparison: string): string =>
    `select coalesce(sum(players), 0) from "boardCounts" where week = ? and board = ? and standing ${comparison} ?`;
  const [{ better = 0, rest = 0 } = {}] = await query<{ better: number; rest: number }>(
    db,
    `select (${part('<')}) as better, (${part('>=')}) as rest`,
    [week, board, standing, week, board, standing],
  );
  return [better + rest, better];
}

async function earlierTies(db: Database, { week, board }: BoardId, { standing, at, playerId }: Row): Promise<number> {
  const [ties] = await query<{ players: number }>(
    db,
    'select count(*) as players from "boardBests" where week = ? and board = ? and standing = ? and (at, "playerId") < (?, ?)',
    [week, board, standing, at, playerId],
  );
  return ties?.players ?? 0;
}

async function amongEveryone(
  db: Database,
  id: BoardId,
  callerId: string,
  shown: number = PLACES_SHOWN,
): Promise<BoardView<RunPlace>> {
  const hidden = new Set(await hiddenFrom(db, callerId));
  const rows = await query<Row>(
    db,
    `select ${COLUMNS} from "boardBests" cross join players where week = ? and board = ? and id = "playerId"
    order by standing, at, "playerId" limit ?`,
    [id.week, id.board, shown + hidden.size],
  );
  const top = rows
    .map(placeOf)
    .filter(({ player }) => !hidden.has(player.id))
    .slice(0, shown);
  const inTop = top.find(({ player }) => player.id === callerId);
  const [below] = inTop ? [] : await rowsOf(db, id, [callerId]);
  const [players, better] = await countsOf(db, id, below?.standing ?? '');
  return { top, players, own: below ? placeOf(below, better + (await earlierTies(db, id, below))) : inTop };
}

/** A block ends a friendship, so nobody here needs hiding. */
async function amongFriends(db: Database, id: BoardId, callerId: string): Promise<BoardView<RunPlace>> {
  const rows = await rowsOf(db, id, [callerId, ...(await friendIdsOf(db, callerId))]);
  const places = rows.toSorted((a, b) => compareBests(a, b) || compareText(a.playerId, b.playerId)).map(placeOf);
  const own = places.find(({ player }) => player.id === callerId);
  return { top: places.slice(0, PLACES_SHOWN), own, players: places.length };
}

export const readBoard = { everyone: amongEveryone, friends: amongFriends };
