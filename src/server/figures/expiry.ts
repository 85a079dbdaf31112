import { utcDayAt } from '#core/calendar.ts';
import { query, type Database } from '../database/database.ts';
import { deleteInTurns } from '../database/queries.ts';
import { firstDayKept } from './totals.ts';

/** Nobody can withdraw a visitor's share, so it is needed only while a later report may replace it. */
const LONGEST_VISIT_DAYS = 2;

async function topicAfter(db: Database, topic: string): Promise<string | undefined> {
  const text = 'select topic from "figureTotals" where topic > ? order by topic limit 1';
  return (await query<{ topic: string }>(db, text, [topic]))[0]?.topic;
}

/** Forgets the days that no period reaches. The totals go topic by topic, which is the order of their key. */
export async function expireFigures(db: Database, nowMs: number): Promise<void> {
  const first = firstDayKept(nowMs);
  for (let topic = await topicAfter(db, ''); topic !== undefined; topic = await topicAfter(db, topic))
    await deleteInTurns(db, 'figureTotals', 'topic, day, name', 'topic = ? and day < ?', [topic, first]);
  await deleteInTurns(db, 'figureShares', 'id', 'day < ?', [first]);
  const isOfNobody = '"playerId" is null and withdrawn = 0 and day < ?';
  await deleteInTurns(db, 'figureShares', 'id', isOfNobody, [utcDayAt(nowMs) - LONGEST_VISIT_DAYS]);
}
