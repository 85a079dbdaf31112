import type { ExpressionBuilder, Expression, SqlBool } from 'kysely';
import type { Tables } from '../database/tables.ts';
import type { StoredEvent } from '../events/tables.ts';
import { eventsAhead, viewOfEvent } from '../events/views.ts';
import type { Services } from '../feature.ts';
import { localTimeAt, type LocalTime } from './local-time.ts';
import { HOUR_SECONDS, type Notice } from './notices.ts';
import type { Sender } from './sender.ts';
import type { SubscriptionRow } from './tables.ts';

/** A server that was off at the chosen time still reminds this much later. */
const LATE_MINUTES = 120;
/** A week starts in the night in much of the world, so word of an event waits for the day. */
const AWAKE = { fromMinute: 7 * 60, toMinute: 21 * 60 };

interface Zone extends LocalTime {
  timeZone: string;
}
type Due = (where: ExpressionBuilder<Tables, 'pushSubscriptions'>) => Expression<SqlBool>;

/** Marks some of the subscriptions that are due, so that they no longer are. The process that marks one sends to it. */
async function claim(
  { db }: Services,
  sender: Sender,
  { timeZone }: Zone,
  isDue: Due,
  mark: Partial<SubscriptionRow>,
): Promise<SubscriptionRow[]> {
  const due = db.selectFrom('pushSubscriptions').select('deviceId').where('timeZone', '=', timeZone).where(isDue);
  const ids = (await due.limit(sender.roomForScheduled()).execute()).map(({ deviceId }) => deviceId);
  if (ids.length === 0) return [];
  return db
    .updateTable('pushSubscriptions')
    .set(mark)
    .where('deviceId', 'in', ids)
    .where(isDue)
    .returningAll()
    .execute();
}

async function remind(services: Services, sender: Sender, zone: Zone): Promise<void> {
  const { db } = services;
  const { day, minute } = zone;
  const isDue: Due = (where) =>
    where('reminder', '=', 1)
      .and('remindedDay', '<', day)
      .and(where.between('reminderMinute', minute - LATE_MINUTES, minute));
  const claimed = await claim(services, sender, zone, isDue, { remindedDay: day });
  if (claimed.length === 0) return;
  const playerIds = claimed.map(({ playerId }) => playerId);
  const streaks = await db.selectFrom('streaks').selectAll().where('playerId', 'in', playerIds).execute();
  const keepSeconds = Math.min(4 * HOUR_SECONDS, 24 * HOUR_SECONDS - minute * 60);
  const usual: Notice = { text: 'reminder', path: '/', tag: 'reminder', keepSeconds, urgency: 'normal' };
  for (const { deviceId, playerId } of claimed) {
    const { lastDay = 0, days = 0 } = streaks.find((streak) => streak.playerId === playerId) ?? {};
    if (lastDay >= day) continue;
    const isAtStake = lastDay === day - 1 && days > 1;
    sender.sendScheduled(deviceId, isAtStake ? { ...usual, text: 'streak', name: String(days) } : usual);
  }
}

async function announce(services: Services, sender: Sender, zone: Zone, latest: StoredEvent): Promise<void> {
  if (zone.minute < AWAKE.fromMinute || zone.minute >= AWAKE.toMinute) return;
  const now = services.now();
  const keepSeconds = Math.min(12 * HOUR_SECONDS, Math.max(0, Math.ceil((latest.endsAt - now) / 1000)));
  const isDue: Due = (where) => where('events', '=', 1).and('eventsKnownAt', '<', latest.startsAt);
  for (const { deviceId, language } of await claim(services, sender, zone, isDue, { eventsKnownAt: latest.startsAt })) {
    const name = viewOfEvent(services.catalogue, latest, language, now).subject.title;
    const path = `/events/${latest.id}`;
    sender.sendScheduled(deviceId, { text: 'event', name, path, tag: path, keepSeconds, urgency: 'normal' });
  }
}

/** Hands the sender the reminders and the event starts that are due. What it has no room for stays due. */
export async function sendWhatIsDue(services: Services, sender: Sender): Promise<void> {
  const { db } = services;
  const zones = await db.selectFrom('pushSubscriptions').select('timeZone').distinct().execute();
  if (zones.length === 0) return;
  const now = services.now();
  const latest = (await eventsAhead(db, now)).findLast(({ startsAt }) => startsAt <= now);
  for (const { timeZone } of zones) {
    const zone = { timeZone, ...localTimeAt(now, timeZone) };
    await remind(services, sender, zone);
    if (latest) await announce(services, sender, zone, latest);
  }
}
