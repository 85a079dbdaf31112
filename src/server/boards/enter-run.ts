import { weekAt } from '#core/calendar.ts';
import { gameById } from '#games/registry.ts';
import { isRanked } from '#progress/boards.ts';
import type { Trx } from '../database/database.ts';
import type { TrustedRun } from '../runs/keep.ts';
import { bestOn, bestsOf, replaceBest } from './bests.ts';
import { ALL_TIME, compareBests, keyOf, nameOf, resultOf, WEEKLY_CARDS, widerScopes, type GameBoard } from './keys.ts';
import type { Best } from './tables.ts';

/** A run as it would stand on each of its boards. Narrower boards come first: this week's, and its subject's. */
export function entriesOf({ record, standing }: Pick<TrustedRun, 'record' | 'standing'>, nowMs: number): Best[] {
  const { game, rulesVersion, subject, startedAt, outcome } = record;
  const result = { ...resultOf(outcome, startedAt), trust: standing.trust as Best['trust'] };
  const weeks = weekAt(startedAt) >= weekAt(nowMs) ? [weekAt(startedAt), ALL_TIME] : [ALL_TIME];
  return weeks.flatMap((week) =>
    [subject.id, ...widerScopes(subject.id)].map((scope) => ({
      week,
      board: nameOf([game, rulesVersion, outcome.division.join(), outcome.timeFactor, scope]),
      ...result,
    })),
  );
}

async function enterBest(trx: Trx, playerId: string, entries: readonly Best[]): Promise<void> {
  for (const [index, entry] of entries.entries()) {
    const before = await bestOn(trx, playerId, entry);
    if (!before || compareBests(entry, before) < 0) await replaceBest(trx, playerId, before, entry);
    // Most runs are no best on their narrowest board, and then they are none on any.
    else if (index === 0) return;
  }
}

const partsOf = ({ board }: Best): GameBoard => JSON.parse(board) as GameBoard;

/** Takes a run off its subject's boards, and gives each wider board to the best that is left. */
async function withdraw(trx: Trx, playerId: string, rows: readonly Best[], withdrawn: readonly Best[]): Promise<void> {
  for (const gone of withdrawn) {
    await replaceBest(trx, playerId, gone);
    const [game, version, division, factor, subjectId] = partsOf(gone);
    const boardAt = (scope: string): string => nameOf([game, version, division, factor, scope]);
    const wider = widerScopes(subjectId);
    const left = rows
      .filter((row) => row !== gone && row.week === gone.week)
      .map((row) => ({ row, scope: partsOf(row)[4] }))
      .filter(({ row, scope }) => row.board === boardAt(scope) && !wider.includes(scope));
    for (const scope of wider) {
      const id = { week: gone.week, board: boardAt(scope) };
      const within = left.filter((other) => widerScopes(other.scope).includes(scope)).map(({ row }) => row);
      const [best] = within.toSorted(compareBests);
      const before = rows.find((row) => keyOf(row) === keyOf(id));
      await replaceBest(trx, playerId, before, best && { ...best, ...id });
    }
  }
}

/** Whether no run on the subject is earlier, with whatever extra time. One that is later makes way. */
async function becomeFirst(trx: Trx, { playerId, record }: TrustedRun): Promise<boolean> {
  const rows = (await bestsOf(trx, playerId)).filter(({ board }) => board !== WEEKLY_CARDS);
  const rivals = rows.filter((row) => {
    const [game, version, division, , scope] = partsOf(row);
    const isSameGame = game === record.game && version === record.rulesVersion;
    return isSameGame && division === record.outcome.division.join() && scope === record.subject.id;
  });
  if (rivals.some(({ at }) => at <= record.startedAt)) return false;
  await withdraw(trx, playerId, rows, rivals);
  return true;
}

/** Puts a run on its game's boards, if it may stand there. */
export async function enterRun(trx: Trx, run: TrustedRun, nowMs: number): Promise<void> {
  const { playerId, record, standing, isBuiltIn } = run;
  // Whoever is handed a deal may have been told its answers, unless the server held them back.
  if (!isBuiltIn || !isRanked(record) || (record.origin && standing.trust !== 'server-run')) return;
  const stands = gameById(record.game)?.standsOnBoards?.(record) ?? 'best';
  if (stands === 'never' || (stands === 'first' && !(await becomeFirst(trx, run)))) return;
  await enterBest(trx, playerId, entriesOf(run, nowMs));
}
