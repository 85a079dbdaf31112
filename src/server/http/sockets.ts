import type { WebSocket } from '@fastify/websocket';
import type { FastifyBaseLogger } from 'fastify';
import type { RawData } from 'ws';
import type * as z from 'zod/mini';
import { compiled } from '#core/compiled.ts';
import { isStorageFault } from '../database/database.ts';

export const LARGEST_MESSAGE_BYTES = 4096;
export const CLOSE_CODES = {
  invalid: 4400,
  unauthorized: 4401,
  removed: 4403,
  not_found: 4404,
  silent: 4408,
  replaced: 4409,
  rate_limited: 4429,
  failed: 4500,
} as const;

/** A client pings more often than this. */
const LONGEST_SILENCE_MS = 75_000;
/** A client that comes back may send this many seconds' worth at once. */
const BURST_SECONDS = 5;

interface Guard<Message> {
  schema: z.ZodMiniType<Message>;
  perSecond: number;
  log: FastifyBaseLogger;
  /** Puts off the reading of each message, and keeps their order. */
  defer?(read: () => void): void;
}

function parse<Message>(schema: z.ZodMiniType<Message>, text: string): Message | undefined {
  try {
    return compiled(schema).parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Hands on well-formed messages. A malformed one, a flood, a long silence or a failure closes this socket alone. */
export function guardSocket<Message>(
  socket: WebSocket,
  { schema, perSecond, log, defer = (read) => read() }: Guard<Message>,
  handle: (message: Message) => Promise<void> | void,
): void {
  let isRefused = false;
  let allowance = perSecond * BURST_SECONDS;
  let lastAt = performance.now();
  let silence = setTimeout(checkSilence, LONGEST_SILENCE_MS);

  function close(why: keyof typeof CLOSE_CODES): void {
    isRefused = true;
    socket.close(CLOSE_CODES[why], why);
  }

  function checkSilence(): void {
    const leftMs = lastAt + LONGEST_SILENCE_MS - performance.now();
    if (leftMs > 0) silence = setTimeout(checkSilence, Math.ceil(leftMs));
    else close('silent');
  }

  function fail(error: unknown): void {
    log.error({ err: error }, isStorageFault(error) ? 'the database is unavailable' : 'a message failed');
    close('failed');
  }

  function receive(data: RawData): void {
    if (isRefused) return;
    const now = performance.now();
    allowance = Math.min(perSecond * BURST_SECONDS, allowance + ((now - lastAt) * perSecond) / 1000) - 1;
    lastAt = now;
    if (allowance < 0) return close('rate_limited');
    const message = parse(schema, data.toString());
    if (message === undefined) return close('invalid');
    try {
      handle(message)?.catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  socket.on('close', () => clearTimeout(silence));
  socket.on('message', (data) => {
    if (socket.readyState === socket.OPEN) defer(() => receive(data));
  });
}
