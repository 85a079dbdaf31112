import type { Insertable } from 'kysely';
import { chunks } from '#core/lists.ts';
import {
  isDuplicateKey,
  isMissingParent,
  isStorageFault,
  query,
  transact,
  type Database,
  type Trx,
} from '../database/database.ts';
import type { Services } from '../feature.ts';
import { doze } from './doze.ts';
import type { LiveTables } from './tables.ts';

/** An answer after a quiet spell is stored at once. In a rush, all that come within this time share one commit. */
const BETWEEN_COMMITS_MS = 32;
/** A batch of this many messages is a rush: 250 a second. */
const RUSH = 8;
const ROWS_A_STATEMENT = 100;

type ActionRow = Insertable<LiveTables['liveActions']>;

export interface Write {
  /** Of one run, in order. */
  rows: ActionRow[];
  /** Follows them in the same transaction. False means that someone else was first, and that it wrote nothing. */
  work?(trx: Trx): Promise<boolean>;
}

interface Waiting extends Write {
  resolve(isWritten: boolean): void;
  reject(error: unknown): void;
}

/** Another process has written one of the rows, or its run is deleted. */
class Overtaken extends Error {}

export interface Writer {
  /** Resolves once it is on disk: to false, with nothing written, if that run has been written or deleted meanwhile. */
  write(write: Write): Promise<boolean>;
  /**
   * Runs work just before the next commit, in time to write for it. Answers that are read and worked out together,
   * while the code for it is still in the processor's cache, cost far less than each on its arrival.
   */
  gather(work: () => void): void;
}

async function insert(db: Database, rows: readonly ActionRow[]): Promise<void> {
  const values: unknown[] = [];
  for (const { runId, number, at, action, progress } of rows) values.push(runId, number, at, action, progress);
  const text = `insert into "liveActions" ("runId", number, at, action, progress)
    values ${'(?,?,?,?,?),'.repeat(rows.length - 1)}(?,?,?,?,?)`;
  try {
    await query(db, text, values);
  } catch (error) {
    throw isDuplicateKey(error) || isMissingParent(error) ? new Overtaken() : error;
  }
}

/** All of it or nothing. Gives those whose work found that someone else was first. */
async function store(db: Database, batch: readonly Write[]): Promise<Write[]> {
  const rows: ActionRow[] = [];
  for (const write of batch) for (const row of write.rows) rows.push(row);
  // One statement is a transaction by itself.
  if (rows.length > 0 && rows.length <= ROWS_A_STATEMENT && !batch.some(({ work }) => work)) {
    await insert(db, rows);
    return [];
  }
  return transact(db, async (trx) => {
    for (const some of chunks(rows, ROWS_A_STATEMENT)) await insert(trx, some);
    const late: Write[] = [];
    for (const write of batch) if (write.work && !(await write.work(trx))) late.push(write);
    return late;
  });
}

async function commit(db: Database, batch: readonly Waiting[]): Promise<void> {
  try {
    const late = await store(db, batch);
    for (const write of batch) write.resolve(!late.includes(write));
  } catch (error) {
    // One run's conflict or fault must not cost the others their answers.
    if (batch.length > 1 && !isStorageFault(error))
      for (const half of chunks(batch, Math.ceil(batch.length / 2))) await commit(db, half);
    else if (error instanceof Overtaken) batch[0]?.resolve(false);
    else for (const { reject } of batch) reject(error);
  }
}

export function writerFor({ db, isIdle }: Pick<Services, 'db' | 'isIdle'>): Writer {
  const gathered: (() => void)[] = [];
  const waiting: Waiting[] = [];
  let closedAt = -Infinity;
  let isRush = false;
  let isGathering = false;
  let isCommitting = false;
  let isDue = false;

  /** Writes that fall due during a slow commit go straight after it. */
  async function flush(): Promise<void> {
    isGathering = false;
    isDue = true;
    if (gathered.length > 0) flushSoon();
    if (isCommitting) return;
    isCommitting = true;
    while (isDue && waiting.length > 0) {
      isDue = false;
      await commit(db, waiting.splice(0));
    }
    isCommitting = false;
  }

  function closeBatch(): void {
    closedAt = performance.now();
    isRush = gathered.length >= RUSH;
    setImmediate(flush);
    for (const work of gathered.splice(0)) work();
  }

  function flushSoon(): void {
    if (isGathering) return;
    isGathering = true;
    const waitMs = Math.max(0, Math.ceil(closedAt + BETWEEN_COMMITS_MS - performance.now()));
    if (isRush) doze(closeBatch, waitMs, isIdle);
    else setTimeout(closeBatch, waitMs);
  }

  return {
    write: ({ rows, work }) =>
      new Promise((resolve, reject) => {
        waiting.push({ rows, work, resolve, reject });
        flushSoon();
      }),
    gather(work) {
      gathered.push(work);
      flushSoon();
    },
  };
}
