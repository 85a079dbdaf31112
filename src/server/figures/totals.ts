import { PERIODS } from '#api/figure-scales.ts';
import { utcDayAt } from '#core/calendar.ts';
import { chunks, compareText } from '#core/lists.ts';
import { query, type Trx } from '../database/database.ts';
import type { FigureTables } from './tables.ts';
import type { Tallies } from './tallies.ts';

const ROWS_A_STATEMENT = 50;

type Total = FigureTables['figureTotals'];
/** Changes to the totals, gathered so that each row is written once. */
export type Changes = Map<string, Total>;

export const firstDayKept = (nowMs: number): number => utcDayAt(nowMs) - Math.max(...PERIODS) + 1;

export function gather(changes: Changes, day: number, tallies: Tallies, sign: 1 | -1): void {
  for (const [topic, some] of Object.entries(tallies))
    for (const [name, total, passed = 0, skipped = 0] of some) {
      const key = `${topic}\n${day}\n${name}`;
      const row = changes.get(key) ?? { topic, day, name, total: 0, passed: 0, skipped: 0 };
      row.total += sign * total;
      row.passed += sign * passed;
      row.skipped += sign * skipped;
      changes.set(key, row);
    }
}

/** Write them last: players share these rows. They go in one order, so no two transactions can deadlock. */
export async function writeTotals(trx: Trx, changes: Changes, nowMs: number): Promise<void> {
  const rows = [...changes]
    .toSorted(([a], [b]) => compareText(a, b))
    .map(([, row]) => row)
    .filter(({ day }) => day >= firstDayKept(nowMs));
  for (const some of chunks(rows, ROWS_A_STATEMENT)) {
    await query(
      trx,
      `insert into "figureTotals" (topic, day, name, total, passed, skipped)
      values ${some.map(() => '(?, ?, ?, ?, ?, ?)').join()}
      on conflict (topic, day, name) do update set total = "figureTotals".total + excluded.total,
        passed = "figureTotals".passed + excluded.passed, skipped = "figureTotals".skipped + excluded.skipped`,
      some.flatMap(({ topic, day, name, total, passed, skipped }) => [topic, day, name, total, passed, skipped]),
    );
  }
  for (const { topic, day, name } of rows.filter(({ total }) => total <= 0))
    await query(trx, 'delete from "figureTotals" where topic = ? and day = ? and name = ? and total = 0', [
      topic,
      day,
      name,
    ]);
}
