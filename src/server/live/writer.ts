import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Insertable } from 'kysely';
import { chunks } from '#core/lists.ts';
import { isStorageFault, query, transact, type Database, type Trx } from '../database/database.ts';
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

export function writerFor(db: Database): Writer {
  let waiting: Waiting[] = [];
  let gate: ReturnType<typeof newGate> | undefined;
  let isBusy = false;

  /** Gives the number of the last row that went in, by run. */
  async function insert(trx: Trx, rows: ActionRow[]): Promise<Map<string, number>> {
    const written = new Map<string, number>();
    for (const some of chunks(rows, ROWS_A_STATEMENT)) {
      const values = some.flatMap(({ runId, number, at, action, progress }) => [runId, number, at, action, progress]);
      const text = `insert into "liveActions" ("runId", number, at, action, progress)
        values ${some.map(() => '(?,?,?,?,?)').join()} on conflict do nothing returning "runId", number`;
      for (const { runId, number } of await query<ActionRow>(trx, text, values)) written.set(runId, number);
    }
    return written;
  }

  async function store(trx: Trx, batch: Waiting[]): Promise<boolean[]> {
    // A run's first row claims it. Its later rows could be free although that one is not.
    const claimed = await insert(
      trx,
      batch.flatMap(({ rows }) => rows.slice(0, 1)),
    );
    const won = batch.map(
      ({ rows: [first] }) => !first || (claimed.get(first.runId) === first.number && claimed.delete(first.runId)),
    );
    await insert(
      trx,
      batch.flatMap(({ rows }, index) => (won[index] ? rows.slice(1) : [])),
    );
    for (const [index, { work }] of batch.entries()) if (work && won[index]) won[index] = await work(trx);
    return won;
  }

  async function commit(batch: Waiting[]): Promise<void> {
    try {
      const won = await transact(db, (trx) => store(trx, batch));
      for (const [index, { resolve }] of batch.entries()) resolve(won[index] === true);
    } catch (error) {
      if (batch.length === 1 || isStorageFault(error)) for (const { reject } of batch) reject(error);
      // One run's fault must not cost the others their answers.
      else for (const single of batch) await commit([single]);
    }
  }

  async function flush(): Promise<void> {
    const startedAt = performance.now();
    gate?.open();
    gate = undefined;
    await nextTurn();
    const batch = waiting;
    waiting = [];
    if (batch.length > 0) await commit(batch);
    isBusy = waiting.length > 0 || gate !== undefined;
    if (isBusy) setTimeout(flush, Math.max(0, startedAt + GATHER_MS - performance.now()));
  }

  function flushSoon(): void {
    if (!isBusy) setTimeout(flush, GATHER_MS);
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
