import { markOf } from '#api/mark.ts';
import { canonicalJson } from '#core/hash.ts';
import { duelVerdict } from '#core/rules.ts';
import type { Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tellReaders } from '../feed/readers.ts';
import type { TrustedRun } from '../runs/keep.ts';
import { LATE_FOR_MS, lockChallenge, setStatus, tellBoth } from './life.ts';
import type { ChallengeRow } from './tables.ts';

function counts(row: ChallengeRow, { playerId, record }: TrustedRun, now: number): boolean {
  const isPlayer = playerId === row.challengerId || (playerId === row.friendId && row.acceptedAt !== null);
  const isSameDeal =
    record.game === row.game &&
    record.rulesVersion === row.rulesVersion &&
    record.seed === row.seed &&
    record.contentHash === row.contentHash &&
    canonicalJson(record.options) === row.options;
  // The device's clock is asked only about a late run, so a wrong one costs nothing before then.
  const isInTime = now < row.expiresAt || (record.startedAt < row.expiresAt && now <= row.expiresAt + LATE_FOR_MS);
  return isPlayer && isSameDeal && isInTime && row.status !== 'declined';
}

/** Takes a player's first run on a challenge's deal as their result, and names the winner once both have one. */
export async function takeRun(services: Services, trx: Trx, run: TrustedRun): Promise<void> {
  const { playerId, record } = run;
  if (record.origin?.kind !== 'challenge') return;
  const row = await lockChallenge(trx, record.origin.id);
  if (!row || !counts(row, run, services.now())) return;
  const earlier = await trx.selectFrom('challengeRuns').selectAll().where('challengeId', '=', row.id).execute();
  if (earlier.some((other) => other.playerId === playerId)) return;

  const { rank } = record.outcome;
  const rivalRank = earlier[0] && (JSON.parse(earlier[0].rank) as number[]);
  const verdicts = rivalRank && { mine: duelVerdict(rank, rivalRank), theirs: duelVerdict(rivalRank, rank) };
  const settledAt = verdicts ? services.now() : null;
  if (verdicts) {
    await trx
      .updateTable('challengeRuns')
      .set({ verdict: verdicts.theirs, settledAt })
      .where('challengeId', '=', row.id)
      .execute();
    await setStatus(trx, row, 'finished');
    await tellReaders(services.bus, trx, [row.challengerId, row.friendId]);
  }
  await trx
    .insertInto('challengeRuns')
    .values({
      challengeId: row.id,
      playerId,
      runId: record.id,
      mark: JSON.stringify(markOf(record.outcome)),
      rank: JSON.stringify(rank),
      verdict: verdicts?.mine ?? null,
      settledAt,
    })
    .execute();
  await tellBoth(services, trx, row, playerId, verdicts ? [verdicts.mine, verdicts.theirs] : ['changed', 'played']);
}
