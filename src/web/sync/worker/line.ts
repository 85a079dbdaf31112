import type { ResponseOf } from '#api/route.ts';
import type { Api } from '#api/routes.ts';
import { hashBytes } from '#core/hash.ts';
import { chunks } from '#core/lists.ts';
import { refuse, type Failure } from '#core/result.ts';
import { send, type Input, type RouteName } from '../../online/client.ts';

const HASHES_A_REQUEST = 500;
const BLOBS_AT_ONCE = 4;

export type Stop = Failure & { retryAfterMs?: number };

/** Carries a refusal out of the many steps that one item takes. It never leaves the worker. */
export class Halt extends Error {
  readonly stop: Stop;
  constructor(stop: Stop) {
    super(stop.code);
    this.stop = stop;
  }
}

/** Gives the refusal that halted the work, if one did. */
export async function halting<Value>(work: () => Promise<Value>): Promise<{ ok: true; value: Value } | Stop> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof Halt) return error.stop;
    throw error;
  }
}

export async function ask<Name extends RouteName>(
  token: string | undefined,
  name: Name,
  ...input: Input<Name>
): Promise<ResponseOf<Api[Name]>> {
  const answer = await send(token, name, ...input);
  if (!answer.ok) throw new Halt(answer);
  return answer.value;
}

export async function aFewAtOnce(hashes: readonly string[], work: (hash: string) => Promise<void>): Promise<void> {
  for (const some of chunks(hashes, BLOBS_AT_ONCE)) await Promise.all(some.map(work));
}

/** Uploads those that the server lacks. Gives those that it then has: one that this device has lost is left out. */
export async function uploadBlobs(
  token: string,
  hashes: readonly string[],
  read: (hash: string) => Promise<Uint8Array | undefined>,
): Promise<string[]> {
  const there = new Set(hashes);
  for (const some of chunks(hashes, HASHES_A_REQUEST)) {
    const missing = await ask(token, 'POST /api/blobs/missing', { body: { hashes: some } });
    await aFewAtOnce(missing.hashes, async (hash) => {
      const body = await read(hash);
      if (body) await ask(token, 'PUT /api/blobs/:hash', { params: { hash }, body });
      else there.delete(hash);
    });
  }
  return [...there];
}

/** What opens a blob: being its owner, or the key of a link. */
export type Right = { token?: string; grant?: string };

/** Undefined if the server does not have it. */
export async function downloadBlob({ token, grant }: Right, hash: string): Promise<Uint8Array | undefined> {
  const answer = await send(token, 'GET /api/blobs/:hash', { params: { hash }, query: { grant } });
  if (!answer.ok && answer.code === 'not_found') return undefined;
  if (!answer.ok) throw new Halt(answer);
  if (!(answer.value instanceof Uint8Array) || hashBytes(answer.value) !== hash) throw new Halt(refuse('failed', hash));
  return answer.value;
}
