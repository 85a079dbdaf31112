// Each function that takes a transaction expects the team to be locked, unless it says otherwise.
import { weekAt } from '#core/calendar.ts';
import { groupBy, sum } from '#core/lists.ts';
import { transact, type Database, type Trx } from '../database/database.ts';
import { lockTeam, membersOf, teamIdsOf } from './roster.ts';
import type { TeamTables } from './tables.ts';

type Total = TeamTables['teamTotals'];

export const weekBoard = (week: number): string => `week ${week}`;
export const eventBoard = (eventId: string): string => `event ${eventId}`;

/** Without a size, the stored one stays. */
async function writeTotal(trx: Trx, { size, ...total }: Omit<Total, 'size'> & { size?: number }): Promise<void> {
  const key = { teamId: total.teamId, board: total.board };
  const before = await trx
    .selectFrom('teamTotals')
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
  if (total.score <= 0) {
    await trx
      .deleteFrom('teamTotals')
      .where((where) => where.and(key))
      .execute();
    return;
  }
  const row = { ...total, size: size ?? before?.size ?? 0, at: before?.score === total.score ? before.at : total.at };
  await trx
    .insertInto('teamTotals')
    .values(row)
    .onConflict((conflict) => conflict.columns(['teamId', 'board']).doUpdateSet(row))
    .execute();
}

async function recountWeek(trx: Trx, teamId: string, now: number): Promise<number> {
  const members = await membersOf(trx, [teamId], weekAt(now));
  const score = sum(members.map(({ cards }) => cards));
  await writeTotal(trx, { teamId, board: weekBoard(weekAt(now)), size: members.length, score, at: now });
  return members.length;
}

async function recountEvent(trx: Trx, teamId: string, eventId: string, now: number, size?: number): Promise<void> {
  const scores = await trx
    .selectFrom('teamScores')
    .innerJoin('players', 'players.id', 'playerId')
    .select('score')
    .where((where) => where.and({ teamId, eventId }))
    .where('suspension', 'is', null)
    .execute();
  await writeTotal(trx, {
    teamId,
    board: eventBoard(eventId),
    size,
    score: sum(scores.map(({ score }) => score)),
    at: now,
  });
}

/** After a change of members. Whoever has gone takes their scores out of open events, and ended ones stay as they are. */
export async function recountTeam(trx: Trx, teamId: string, now: number): Promise<void> {
  const size = await recountWeek(trx, teamId, now);
  const open = await trx
    .selectFrom('events')
    .select('id')
    .where('startsAt', '<=', now)
    .where('endsAt', '>', now)
    .execute();
  for (const { id: eventId } of open) {
    await trx
      .deleteFrom('teamScores')
      .where((where) => where.and({ teamId, eventId }))
      .where('playerId', 'not in', trx.selectFrom('teamMembers').select('playerId').where('teamId', '=', teamId))
      .execute();
    await recountEvent(trx, teamId, eventId, now, size);
  }
}

/** Brings these teams' weekly sums up to date, and writes nothing if they are. */
export async function catchUp(db: Database, teamIds: readonly string[], now: number): Promise<void> {
  if (teamIds.length === 0) return;
  const stored = await db
    .selectFrom('teamTotals')
    .select(['teamId', 'board', 'score'])
    .where('teamId', 'in', teamIds)
    .where('board', '=', weekBoard(weekAt(now)))
    .execute();
  const behind = [...groupBy(await membersOf(db, teamIds, weekAt(now)), ({ teamId }) => teamId)]
    .filter(
      ([id, members]) =>
        sum(members.map(({ cards }) => cards)) !== (stored.find(({ teamId }) => teamId === id)?.score ?? 0),
    )
    .map(([id]) => id);
  if (behind.length === 0) return;
  await transact(db, async (trx) => {
    for (const id of behind.toSorted()) if (await lockTeam(trx, id)) await recountWeek(trx, id, now);
  });
}

interface EventRun {
  eventId: string;
  playerId: string;
  score: number;
  startedAt: number;
}

/** Counts a run for its player's team, if they began it as a member. It locks the team itself. */
export async function countForTeam(trx: Trx, { startedAt, ...run }: EventRun, now: number): Promise<void> {
  const membership = trx
    .selectFrom('teamMembers')
    .select('teamId')
    .where('playerId', '=', run.playerId)
    .where('joinedAt', '<=', startedAt);
  const teamId = (await membership.executeTakeFirst())?.teamId;
  if (teamId === undefined || !(await lockTeam(trx, teamId))) return;
  const members = await trx.selectFrom('teamMembers').select('playerId').where('teamId', '=', teamId).execute();
  if (!members.some(({ playerId }) => playerId === run.playerId)) return;
  await trx
    .insertInto('teamScores')
    .values({ ...run, teamId })
    .onConflict((conflict) =>
      conflict
        .columns(['playerId', 'eventId'])
        .doUpdateSet({ score: run.score })
        .where('teamScores.score', '<', run.score),
    )
    .execute();
  await recountEvent(trx, teamId, run.eventId, now, members.length);
}

/** Recounts every sum that a player has a part in, once `change` is made. It locks the teams itself. */
export async function recountTeamsOf(
  trx: Trx,
  playerId: string,
  now: number,
  change?: () => Promise<unknown>,
): Promise<void> {
  const scores = await trx.selectFrom('teamScores').selectAll().where('playerId', '=', playerId).execute();
  const own = await teamIdsOf(trx, [playerId]);
  for (const id of new Set([...own, ...scores.map(({ teamId }) => teamId)].toSorted())) await lockTeam(trx, id);
  await change?.();
  for (const { teamId, eventId } of scores) await recountEvent(trx, teamId, eventId, now);
  for (const teamId of own) await recountWeek(trx, teamId, now);
}
