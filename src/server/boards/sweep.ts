import type { Database } from '../database/database.ts';
import { deleteInTurns } from '../database/queries.ts';
import { ALL_TIME } from './keys.ts';

const WEEKLY_ROWS = [
  ['boardBests', '"playerId", week, board', 'week'],
  ['boardCounts', 'week, board, standing', 'week'],
  ['cardDays', '"playerId", day, subject', 'day'],
] as const;

export async function sweepWeeksBefore(db: Database, week: number): Promise<void> {
  for (const [table, key, day] of WEEKLY_ROWS)
    await deleteInTurns(db, table, key, `${day} > ? and ${day} < ?`, [ALL_TIME, week]);
}
