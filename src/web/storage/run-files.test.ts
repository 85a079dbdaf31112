import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { RUN_FORMAT } from '#core/run-record.ts';
import { withDatabase } from './database.ts';
import { readRun, runSaver } from './run-files.ts';
import { useRuns } from './runs.ts';

vi.stubGlobal('navigator', {});

const finishedWith = (score) => ({
  format: RUN_FORMAT,
  id: 'daily',
  subject: { id: '2026-12-25', title: 'Rome' },
  contentHash: 'hash',
  startedAt: 0,
  localDate: '2026-12-25',
  actions: [{ at: score, action: { type: 'guess' } }],
  outcome: { score, summary: {}, rank: [], division: [], items: [] },
  content: {},
});

test('of two tabs that finish a run that is played only once, the second gives way and leaves no copy', async () => {
  const [first, second] = [vi.fn<() => void>(), vi.fn<() => void>()];
  await runSaver(first)(finishedWith(3000));
  await runSaver(second)(finishedWith(9000));
  expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1]);
  expect(await readRun('daily')).toEqual(finishedWith(3000));
  expect(useRuns.getState().map(({ outcome }) => outcome.score)).toEqual([3000]);
  expect(await withDatabase('runs', (database) => database.count('runs'))).toBe(1);
});
