import { createHmac, randomInt } from 'node:crypto';
import { normalizeIP } from '@fastify/rate-limit';
import { sql } from 'kysely';
import { CODE_LENGTHS, passOf } from '#api/class-room.ts';
import type { Knock } from '#api/classes.ts';
import { CODE_LETTERS } from '#api/friend-code.ts';
import { isWorkDone } from '#api/knock-work.ts';
import { range } from '#core/lists.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../feature.ts';

export const WRONG_CODES = { windowMs: 60_000, ofDevice: 10, ofAddress: 300, withWork: 3000 };

/** Offers random codes until `store` takes one. */
export async function freeCode(length: number, store: (code: string) => Promise<unknown>): Promise<string> {
  for (;;) {
    const code = range(length)
      .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
      .join('');
    if (await store(code)) return code;
  }
}

/** 32 hexadecimal digits that only this server can work out. */
export function keyed({ secret }: Pick<Services, 'secret'>, ...parts: string[]): string {
  return createHmac('sha256', secret)
    .update(['class', ...parts].join('\n'))
    .digest('hex')
    .slice(0, 32);
}

export function addressKey(services: Services, ip: string): string {
  return keyed(services, 'address', normalizeIP(ip));
}

export async function noteAddress(db: Database, roomId: string, address: string): Promise<void> {
  await db
    .insertInto('classAddresses')
    .values({ roomId, address })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function wrongCodes({ db, now }: Services, key: string): Promise<{ count: number; forgetAt: number }> {
  const tries = db.selectFrom('failedTries').select(['count', 'forgetAt']).where('key', '=', key);
  return (await tries.where('forgetAt', '>', now()).executeTakeFirst()) ?? { count: 0, forgetAt: 0 };
}

/** Gives the new count. */
async function countWrongCode({ db, now }: Services, key: string): Promise<number> {
  await db.deleteFrom('failedTries').where('key', '=', key).where('forgetAt', '<=', now()).execute();
  const { count } = await db
    .insertInto('failedTries')
    .values({ key, count: 1, forgetAt: now() + WRONG_CODES.windowMs })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ count: sql`"failedTries".count + 1` }))
    .returning('count')
    .executeTakeFirstOrThrow();
  return count;
}

async function roomWithCode({ db, now }: Services, code: string): Promise<string | undefined> {
  const query =
    code.length === CODE_LENGTHS.move
      ? db.selectFrom('classMoves').select('roomId').where('code', '=', code).where('expiresAt', '>', now())
      : db.selectFrom('classes').select('roomId').where('code', '=', code);
  return (await query.executeTakeFirst())?.roomId;
}

async function isKnownAt(db: Database, address: string, roomId = ''): Promise<boolean> {
  const known = db.selectFrom('classAddresses').select('roomId');
  return Boolean(await known.where((where) => where.and({ roomId, address })).executeTakeFirst());
}

/**
 * The id of the room that a code opens. A device that guesses has to wait. An address may be a school, so after many
 * wrong codes it is only slowed: each code, right or wrong, then costs some work, unless its class is known there or
 * it comes with its link. Fast hardware makes light of that work, so it buys only so many guesses.
 */
export async function tryCode(
  services: Services,
  { code, pass, work, device }: Knock,
  address: string,
): Promise<Result<string, 'no_such_code' | 'too_many_tries'>> {
  const { db } = services;
  const deviceKey = keyed(services, 'device', device);
  const roomId = await roomWithCode(services, code);
  if (roomId && pass === passOf(roomId)) return ok(roomId);
  if ((await wrongCodes(services, deviceKey)).count >= WRONG_CODES.ofDevice) return refuse('too_many_tries');
  const { count, forgetAt } = await wrongCodes(services, address);
  const needsWork = count >= WRONG_CODES.ofAddress && !(await isKnownAt(db, address, roomId));
  if (needsWork) {
    if (count >= WRONG_CODES.withWork) return refuse('too_many_tries');
    const puzzle = keyed(services, 'puzzle', address, String(forgetAt));
    if (work === undefined || !isWorkDone(puzzle, code, work)) return refuse('too_many_tries', puzzle);
    if (roomId) await noteAddress(db, roomId, address);
  }
  if (roomId) return ok(roomId);
  await countWrongCode(services, deviceKey);
  // Or one piece of work, sent again and again, would use up the school's guesses.
  const isRepeat = needsWork && (await countWrongCode(services, keyed(services, 'guess', address, code))) > 1;
  if (!isRepeat) await countWrongCode(services, address);
  return refuse('no_such_code');
}
