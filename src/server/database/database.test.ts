import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { testServer } from '../testing/server.ts';
import { query, rowsWritten, transact } from './database.ts';

const { db } = await testServer();
const INSERT = 'insert into "failedTries" (key, count, "forgetAt") values (?, 1, 0) on conflict do nothing';
const keys = async () => (await query(db, 'select key from "failedTries" order by key', [])).map(({ key }) => key);

test("a query neither sees nor shares the fate of someone else's open transaction", async () => {
  let beside;
  const undone = transact(db, async (trx) => {
    await query(trx, INSERT, ['undone']);
    beside = Promise.all([keys(), rowsWritten(db, INSERT, ['kept'])]);
    await setImmediate();
    throw new Error('undo');
  });
  await expect(undone).rejects.toThrow('undo');
  const [seen, written] = await beside;
  expect(seen).not.toContain('undone');
  expect([written, await rowsWritten(db, INSERT, ['kept']), await keys()]).toEqual([1, 0, ['kept']]);
});
