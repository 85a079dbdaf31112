import { Cron } from 'croner';
import type { FastifyBaseLogger } from 'fastify';
import { groupBy } from '#core/lists.ts';

const PATTERNS = {
  'every second': '* * * * * *',
  'every five seconds': '*/5 * * * * *',
  'every minute': '* * * * *',
  hourly: '0 * * * *',
  daily: '30 2 * * *',
};

type When = keyof typeof PATTERNS;
type Job = () => Promise<void>;

export interface Sweeps {
  /** Every process runs it, and it may have been missed, so it must be safe to repeat and must catch up. */
  add(when: When, job: Job): void;
  /** Runs each job once, in turn; or only those that run at least this often. */
  runAll(upTo?: When): Promise<void>;
  isRunning(): boolean;
  start(): void;
  /** Waits for the jobs that are running. */
  stop(): Promise<void>;
}

export function newSweeps(log: FastifyBaseLogger): Sweeps {
  const jobs: { pattern: string; job: Job }[] = [];
  const running = new Map<Job, Promise<void>>();
  let timers: Cron[] = [];

  /** A job that is still at work misses its turn. */
  function attempt(job: Job): void {
    if (running.has(job)) return;
    const done = job().catch((error: unknown) => log.error({ err: error }, 'a scheduled job failed'));
    running.set(
      job,
      done.finally(() => running.delete(job)),
    );
  }

  return {
    add: (when, job) => void jobs.push({ pattern: PATTERNS[when], job }),
    async runAll(upTo = 'daily') {
      const patterns = Object.values(PATTERNS);
      for (const { pattern, job } of jobs)
        if (patterns.indexOf(pattern) <= patterns.indexOf(PATTERNS[upTo])) await job();
    },
    isRunning: () => running.size > 0,
    start() {
      timers = [...groupBy(jobs, ({ pattern }) => pattern)].map(
        ([pattern, due]) =>
          new Cron(pattern, { utcOffset: 0, unref: true }, () => due.forEach(({ job }) => attempt(job))),
      );
    },
    async stop() {
      for (const timer of timers) timer.stop();
      await Promise.all(running.values());
    },
  };
}
