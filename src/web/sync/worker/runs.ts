import type { FailedCheck, RunStanding } from '#api/runs.ts';
import { canonicalJson } from '#core/hash.ts';
import { jsonIn } from '#core/json.ts';
import { refuse } from '#core/result.ts';
import type { RunRecord } from '#core/run-record.ts';
import { send } from '../../online/client.ts';
import { EVERYTHING, tellOtherTabs } from '../../storage/database.ts';
import { randomId } from '../../storage/ids.ts';
import { remember, type Transaction } from '../ledger.ts';
import { ask, downloadBlob, Halt } from './line.ts';
import { commit, sendEach, type Pass, type Waiting } from './pass.ts';

/** The server has kept a run that it answers with one of these. */
const FAILED_CHECKS: Record<FailedCheck, true> = {
  malformed: true,
  unknown_game: true,
  unknown_rules: true,
  content_changed: true,
  impossible_action: true,
  unfinished: true,
  outcome_differs: true,
  too_slow_to_check: true,
};

async function standingOf({ database, token }: Pass, id: string): Promise<RunStanding> {
  const [header, actions] = await Promise.all([database.get('runs', id), database.get('logs', id)]);
  if (!header || !actions) throw new Halt(refuse('damaged'));
  const input = { body: { ...header, actions } };
  let answer = await send(token, 'POST /api/runs', input);
  if (!answer.ok && answer.code === 'blob_missing') {
    const snapshot = await database.get('snapshots', header.contentHash);
    if (!snapshot) throw new Halt(refuse('damaged'));
    const body = new TextEncoder().encode(canonicalJson(snapshot));
    await ask(token, 'PUT /api/blobs/:hash', { params: { hash: header.contentHash }, body });
    answer = await send(token, 'POST /api/runs', input);
  }
  if (answer.ok) return answer.value;
  if (answer.code in FAILED_CHECKS) return { trust: 'practice', reason: answer.code };
  throw new Halt(answer);
}

export function sendRuns(pass: Pass, runs: readonly Waiting[]): Promise<void> {
  return sendEach(pass, runs, async ({ id }) => {
    const standing = await standingOf(pass, id);
    await commit(pass, [], (transaction) => remember(transaction, 'run', id, standing));
  });
}

async function storeRun(transaction: Transaction, { actions, ...header }: RunRecord): Promise<void> {
  const [runs, logs] = [transaction.objectStore('runs'), transaction.objectStore('logs')];
  const [here, log = []] = await Promise.all([runs.get(header.id), logs.get(header.id)]);
  if (here?.outcome) return;
  // A backup can put one unfinished run on two devices. If it went on differently here, both are kept.
  if (here && !here.origin && canonicalJson(log) !== canonicalJson(actions.slice(0, log.length))) {
    const id = randomId();
    await Promise.all([runs.put({ ...here, id }), logs.put(log, id)]);
  }
  await Promise.all([runs.put(header), logs.put(actions, header.id)]);
}

export async function takeRuns(pass: Pass, runs: readonly (RunStanding & { record: RunRecord })[]): Promise<void> {
  const { database } = pass;
  for (const hash of new Set(runs.map(({ record }) => record.contentHash))) {
    const bytes = (await database.getKey('snapshots', hash)) ? undefined : await downloadBlob(pass, hash);
    const snapshot = bytes && jsonIn(bytes);
    if (snapshot) await database.put('snapshots', snapshot, hash);
  }
  if (runs.length === 0) return;
  await commit(pass, ['runs', 'logs'], async (transaction) => {
    for (const { record, ...standing } of runs) {
      await storeRun(transaction, record);
      await remember(transaction, 'run', record.id, standing);
    }
  });
  tellOtherTabs('runs', runs.length === 1 ? (runs[0]?.record.id ?? EVERYTHING) : EVERYTHING);
}
