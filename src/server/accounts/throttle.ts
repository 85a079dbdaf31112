import { createHmac } from 'node:crypto';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { MINUTE_MS } from '#core/calendar.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { Services } from '../feature.ts';

const WINDOW_MS = 5 * MINUTE_MS;
const MOST_FAILURES = { ofNameAtAddress: 10, ofName: 50 };
/** An address is never shut out, since it may be a school. After many failures each name there gets fewer tries. */
const NOISY_ADDRESS = { failures: 200, ofNameAtAddress: 3 };

export interface Line {
  request: FastifyRequest;
  reply: FastifyReply;
}

/**
 * Makes a guess at the secret of `target`, unless too many have failed. A guess counts as failed before it is made,
 * so that many at once cannot pass the limit.
 */
export async function throttled(
  { db, now, secret }: Services,
  { request, reply }: Line,
  target: string,
  guess: () => Promise<boolean>,
): Promise<Result<boolean, 'too_many_tries'>> {
  const keyOf = (...parts: string[]): string => createHmac('sha256', secret).update(parts.join('\n')).digest('hex');
  const address = normalizeIP(request.ip);
  const keys = { address: keyOf('', address), name: keyOf(target, ''), both: keyOf(target, address) };

  async function count(key: string): Promise<{ count: number; forgetAt: number }> {
    await db.deleteFrom('failedTries').where('key', '=', key).where('forgetAt', '<=', now()).execute();
    return db
      .insertInto('failedTries')
      .values({ key, count: 1, forgetAt: now() + WINDOW_MS })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ count: sql`"failedTries".count + 1` }))
      .returning(['count', 'forgetAt'])
      .executeTakeFirstOrThrow();
  }

  function wait({ forgetAt }: { forgetAt: number }): Result<never, 'too_many_tries'> {
    reply.header('retry-after', Math.ceil((forgetAt - now()) / 1000));
    return refuse('too_many_tries');
  }

  const atAddress = await db
    .selectFrom('failedTries')
    .select('count')
    .where('key', '=', keys.address)
    .where('forgetAt', '>', now())
    .executeTakeFirst();
  const limits = (atAddress?.count ?? 0) >= NOISY_ADDRESS.failures ? NOISY_ADDRESS : MOST_FAILURES;
  const here = await count(keys.both);
  if (here.count > limits.ofNameAtAddress) return wait(here);
  const anywhere = await count(keys.name);
  if (anywhere.count > MOST_FAILURES.ofName) return wait(anywhere);

  const isRight = await guess();
  if (isRight) await db.deleteFrom('failedTries').where('key', 'in', [keys.both, keys.name]).execute();
  else await count(keys.address);
  return ok(isRight);
}
