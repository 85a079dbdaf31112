import { ECDH } from 'node:crypto';
import type { Subscription } from '#api/push.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import type { Caller } from '../players/devices.ts';
import { lockPlayer } from '../players/lock.ts';
import { mayPostTo, originOf } from './endpoints.ts';
import { localTimeAt, zoneNamed } from './local-time.ts';
import type { SubscriptionRow } from './tables.ts';

/** One more ends the one that was saved longest ago. To refuse would lock out someone whose old phones are gone. */
const MOST_PER_PLAYER = 10;

const flag = (isOn: boolean): 0 | 1 => (isOn ? 1 : 0);

function isOnCurve(publicKey: string): boolean {
  try {
    return ECDH.convertKey(publicKey, 'prime256v1', 'base64url').length > 0;
  } catch {
    return false;
  }
}

export async function subscribe(
  { db, now, settings }: Services,
  { id: playerId, deviceId }: Caller,
  { endpoint, keys, switches, reminderMinute, language, ...wanted }: Subscription,
): Promise<Result<Record<string, never>, 'invalid' | 'unauthorized' | 'unknown_push_service'>> {
  if (!mayPostTo(endpoint, settings.PUSH_ORIGINS)) return refuse('unknown_push_service', originOf(endpoint));
  if (!isOnCurve(keys.p256dh)) return refuse('invalid', 'keys.p256dh: expected a point on P-256');
  const timeZone = zoneNamed(wanted.timeZone);
  if (!timeZone) return refuse('invalid', 'timeZone: expected a zone such as Asia/Tokyo');
  const { day, minute } = localTimeAt(now(), timeZone);
  const row: SubscriptionRow = {
    deviceId,
    playerId,
    endpoint,
    publicKey: keys.p256dh,
    authSecret: keys.auth,
    language,
    timeZone,
    friends: flag(switches.friends),
    challenges: flag(switches.challenges),
    matches: flag(switches.matches),
    events: flag(switches.events),
    reminder: flag(switches.reminder),
    reminderMinute,
    // Whoever saves has the app open, and needs no message about what is already past.
    remindedDay: minute >= reminderMinute ? day : day - 1,
    eventsKnownAt: now(),
    savedAt: now(),
  };
  return transact(db, async (trx) => {
    await lockPlayer(trx, playerId);
    if (!(await trx.selectFrom('devices').select('id').where('id', '=', deviceId).executeTakeFirst()))
      return refuse('unauthorized');
    // A browser serves one player at a time. Only that browser knows the secret.
    await trx
      .deleteFrom('pushSubscriptions')
      .where((where) => where.or([where('deviceId', '=', deviceId), where.and({ endpoint, authSecret: keys.auth })]))
      .execute();
    const kept = trx
      .selectFrom('pushSubscriptions')
      .select('deviceId')
      .where('playerId', '=', playerId)
      .orderBy('savedAt', 'desc')
      .limit(MOST_PER_PLAYER - 1);
    await trx
      .deleteFrom('pushSubscriptions')
      .where('playerId', '=', playerId)
      .where('deviceId', 'not in', kept)
      .execute();
    await trx.insertInto('pushSubscriptions').values(row).execute();
    return ok({});
  });
}
