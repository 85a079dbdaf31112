import { setImmediate } from 'node:timers/promises';
import { query, type Database } from '../database/database.ts';
import { firstDayKept } from './totals.ts';

const ROWS_AT_A_TIME = 200;

async function deleteInTurns(
  db: Database,
  table: string,
  key: string,
  condition: string,
  values: unknown[],
): Promise<void> {
  const text = `delete from "${table}" where (${key}) in
    (select ${key} from "${table}" where ${condition} limit ${ROWS_AT_A_TIME}) returning day`;
  do await setImmediate();
  while ((await query(db, text, values)).length > 0);
}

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
}
