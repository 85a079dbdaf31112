import { setImmediate as nextTurn } from 'node:timers/promises';

/** Background work, a few jobs at a time and in order of arrival. */
export interface Lane {
  /** Gives undefined, without running the job, when the lane is full. */
  run<Value>(job: () => Promise<Value>): Promise<Value | undefined>;
  /** How many more jobs it would take. */
  room(): number;
  drained(): Promise<void>;
}

export function newLane({ atOnce, holds }: { atOnce: number; holds: number }): Lane {
  const jobs = new Set<Promise<unknown>>();
  const waiting: (() => void)[] = [];
  let free = atOnce;

  async function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    if (free > 0) free--;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      // The request that caused it is answered first.
      await nextTurn();
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  }

  return {
    async run(job) {
      if (jobs.size >= holds) return undefined;
      const done = inTurn(job);
      jobs.add(done);
      return done.finally(() => jobs.delete(done));
    },
    room: () => holds - jobs.size,
    async drained() {
      while (jobs.size > 0) await Promise.allSettled(jobs);
    },
  };
}
