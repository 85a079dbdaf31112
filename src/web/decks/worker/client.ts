import { oneAtATime } from '#core/in-turn.ts';
import type { Item } from '#decks/deck.ts';
import { nextTask } from '../../feedback/after-paint.ts';
import { workerName } from '../../online/server-address.ts';
import type { StoredDeck } from '../../storage/deck-records.ts';
import { CURRENT_PLAYER_ID } from '../../storage/players.ts';
import { reportTrouble } from '../../storage/trouble.ts';
// oxlint-disable-next-line import/default -- Vite gives the worker's constructor
import DeckWorker from './deck.worker.ts?worker';
import type { JOBS } from './jobs.ts';
import type { Reply } from './messages.ts';

type Jobs = typeof JOBS;
type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
export type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;
type Call<Name extends keyof Jobs> = [job: Name, input: Input<Name>, onNote?: Parameters<Jobs[Name]>[1]];

export interface JobWorker {
  call<Name extends keyof Jobs>(...call: Call<Name>): Promise<Output<Name>>;
  /** Ends all work at once. Calls that were under way, or come later, never settle. */
  stop(): void;
}

interface Waiting {
  resolve(value: never): void;
  reject(error: Error): void;
  onNote?(note: never): void;
}

/** Whatever takes longer the larger a deck is runs here, so that the page keeps answering. */
export function startWorker(): JobWorker {
  const waiting = new Map<number, Waiting>();
  const inTurn = oneAtATime();
  let lastId = 0;
  let worker: Worker | undefined;
  let isStopped = false;

  function end(): void {
    worker?.terminate();
    worker = undefined;
    waiting.clear();
  }

  function onReply({ data }: MessageEvent<Reply>): void {
    const caller = waiting.get(data.id);
    if ('note' in data) return caller?.onNote?.(data.note as never);
    waiting.delete(data.id);
    if ('error' in data) return caller?.reject(new Error(data.error));
    if (data.trouble) reportTrouble(data.trouble.what, data.trouble.cause);
    caller?.resolve(data.value as never);
  }

  function start(): Worker {
    const started = new DeckWorker({ name: workerName(CURRENT_PLAYER_ID) });
    // The browser hands over many messages in one go. Each is unpacked only when its data is read.
    started.addEventListener('message', (event) => void inTurn(() => nextTask().then(() => onReply(event))));
    started.addEventListener('error', () => {
      for (const { reject } of waiting.values()) reject(new Error('The deck worker did not start'));
      end();
    });
    return started;
  }

  return {
    stop() {
      isStopped = true;
      end();
    },
    call: (job, input, onNote) =>
      new Promise((resolve, reject) => {
        if (isStopped) return;
        waiting.set(++lastId, { resolve, reject, onNote });
        // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no target origin
        (worker ??= start()).postMessage({ id: lastId, job, input });
      }),
  };
}

/** One job in a worker of its own. */
export function runJob<Name extends keyof Jobs>(...call: Call<Name>): Promise<Output<Name>> {
  const worker = startWorker();
  return worker.call(...call).finally(worker.stop);
}

/** A stored deck, handed over a slice at a time. */
export async function readInSlices(id: string, call: JobWorker['call'] = runJob): Promise<StoredDeck | undefined> {
  const items: Item[] = [];
  const stored = await call('sendDeck', id, (slice) => items.push(...slice));
  return stored && { ...stored, deck: { ...stored.deck, items } };
}
