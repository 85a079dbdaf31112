import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '#content/package-root.ts';
import { oneAtATime } from '#core/in-turn.ts';
import { refuse } from '#core/result.ts';
import type { RunRecord } from '#core/run-record.ts';
import type { Verdict } from './verdict.ts';

const LONGEST_CHECK_MS = 30_000;
const IDLE_MS = 20_000;
const HEAP_LIMIT = '--max-old-space-size=1024';

export interface Job {
  record: RunRecord;
  snapshot: Uint8Array;
}

export interface Checker {
  /** One at a time. The job is made when its turn comes, so that a long queue holds no snapshots. */
  check(makeJob: () => Promise<Job>): Promise<Verdict>;
  stop(): void;
}

function startProcess(): ChildProcess {
  const isSource = import.meta.url.endsWith('.ts');
  const path = isSource ? 'src/server/runs/checker-process.ts' : 'dist/cli/checker-process.js';
  const execArgv = isSource ? [HEAP_LIMIT, '--import', 'tsx'] : [HEAP_LIMIT];
  return fork(join(PACKAGE_ROOT, path), {
    execArgv,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

/** Checks long runs, and runs on content of unknown origin, where they cannot stall the server. */
export function startChecker(): Checker {
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;
  const inTurn = oneAtATime();

  function stop(): void {
    clearTimeout(idle);
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function ask(job: Job): Promise<Verdict> {
    clearTimeout(idle);
    const asked = child?.connected ? child : (child = startProcess());
    let deadline: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const tooCostly = (): void => {
          stop();
          resolve(refuse('too_slow_to_check'));
        };
        deadline = setTimeout(tooCostly, LONGEST_CHECK_MS);
        asked.once('message', resolve).once('error', reject);
        // It aborts when it runs out of memory. Any other end is our fault, and must not count against the run.
        asked.once('exit', (_, signal) =>
          signal === 'SIGABRT' ? tooCostly() : reject(new Error('The checker stopped')),
        );
        asked.send(job);
      });
    } finally {
      clearTimeout(deadline);
      for (const event of ['message', 'error', 'exit']) asked.removeAllListeners(event);
      idle = setTimeout(stop, IDLE_MS).unref();
    }
  }

  return {
    check: (makeJob) => inTurn(async () => ask(await makeJob())),
    stop,
  };
}
