import type { FailedCheck, RunStanding } from '#api/runs.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import type { RunRecord } from '#core/run-record.ts';
import type { RunRefusal } from '#games/check-run.ts';

export type Verdict = Result<undefined, FailedCheck>;
/** Without `builtIn`, the content is the blob that the record names. */
export type Check = (record: RunRecord, builtIn?: GameTypes['content']) => Promise<Verdict>;

export function verdictOf(checked: Result<unknown, RunRefusal>): Verdict {
  if (checked.ok) return ok(undefined);
  const { code, detail } = checked;
  return refuse(code === 'invalid' || code === 'not_a_run' || code === 'newer_format' ? 'malformed' : code, detail);
}

export function standingFor(verdict: Verdict): RunStanding {
  return verdict.ok ? { trust: 'replay-checked' } : { trust: 'practice', reason: verdict.code };
}
