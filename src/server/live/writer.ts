import type { Insertable } from 'kysely';
import { chunks } from '#core/lists.ts';
import { isDuplicateKey, isStorageFault, query, transact, type Database, type Trx } from '../database/database.ts';
import type { LiveTables } from './tables.ts';

/** Answers are gathered for this long, and then share one commit. */
const GATHER_MS = 20;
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

/** Another process has written one of the rows. */
class Overtaken extends Error {}

function newGate(): { opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

export interface Writer {
  /** Resolves once it is on disk: to false, with nothing written, if another process has written that run meanwhile. */
  write(write: Write): Promise<boolean>;
  /**
   * Resolves just before the next commit, in time to write for it. Answers that are worked out together, while the
   * code for it is still in the processor's cache, cost far less than each on its arrival.
   */
  nextBatch(): Promise<void>;
}

async function insert(db: Database, rows: readonly ActionRow[]): Promise<void> {
  const values: unknown[] = [];
  for (const { runId, number, at, action, progress } of rows) values.push(runId, number, at, action, progress);
  const text = `insert into "liveActions" ("runId", number, at, action, progress)
    values ${'(?,?,?,?,?),'.repeat(rows.length - 1)}(?,?,?,?,?)`;
  try {
    await query(db, text, values);
  } catch (error) {
    throw isDuplicateKey(error) ? new Overtaken() : error;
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

export function writerFor(db: Database): Writer {
  let waiting: Waiting[] = [];
  let gate: ReturnType<typeof newGate> | undefined;
  let isBusy = false;

  async function flush(startedAt: number): Promise<void> {
    const batch = waiting;
    waiting = [];
    if (batch.length > 0) await commit(db, batch);
    isBusy = waiting.length > 0 || gate !== undefined;
    if (isBusy) setTimeout(openGate, Math.max(0, startedAt + GATHER_MS - performance.now()));
  }

  function openGate(): void {
    gate?.open();
    gate = undefined;
    setImmediate(flush, performance.now());
  }

  function flushSoon(): void {
    if (!isBusy) setTimeout(openGate, GATHER_MS);
    isBusy = true;
  }

  return {
    write: ({ rows, work }) =>
      new Promise((resolve, reject) => {
        waiting.push({ rows, work, resolve, reject });
        flushSoon();
      }),
    nextBatch() {
      flushSoon();
      return (gate ??= newGate()).opened;
    },
  };
}
