import { utcDayAt } from '#core/calendar.ts';
import type { Fact } from '#progress/deeds.ts';
import { otherOf } from '../challenges/life.ts';
import { query, type Database, type Trx } from '../database/database.ts';
import { countOf } from '../database/queries.ts';
import { sha256 } from '../ids.ts';

const RIVAL_HASH_DIGITS = 12;

export function readFacts(db: Database, playerId: string): Promise<Fact[]> {
  return query(db, 'select key, value, "atMs" from "progressFacts" where "playerId" = ?', [playerId]);
}

export async function addFact(trx: Trx, playerId: string, fact: Fact): Promise<void> {
  await trx
    .insertInto('progressFacts')
    .values({ playerId, ...fact })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Notes the friends and wins that are not facts yet, and tells whether there were any. */
export async function gatherFacts(trx: Trx, playerId: string, nowMs: number): Promise<boolean> {
  const friends = await countOf(trx.selectFrom('friendships').where('playerId', '=', playerId));
  const wins = await trx
    .selectFrom('challengeRuns')
    .innerJoin('challenges', 'challenges.id', 'challengeId')
    .selectAll('challenges')
    .where((where) => where.and({ playerId, verdict: 'won' }))
    .execute();
  // One key for all of a day's wins over one friend. It is a hash, so that it names nobody who has since left.
  const found = new Map(
    wins.map((win) => [
      `won/${sha256(`${utcDayAt(win.createdAt)} ${otherOf(win, playerId)}`).slice(0, RIVAL_HASH_DIGITS)}`,
      1,
    ]),
  );
  if (friends > 0) found.set(`friends/${friends}`, friends);
  for (const { key } of await readFacts(trx, playerId)) found.delete(key);
  for (const [key, value] of found) await addFact(trx, playerId, { key, value, atMs: nowMs });
  return found.size > 0;
}
