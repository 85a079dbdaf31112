import type { PushKind, Subscription } from '#api/push.ts';
import type { Migration } from '../database/migrate.ts';

export interface SubscriptionRow extends Record<PushKind, 0 | 1> {
  deviceId: string;
  playerId: string;
  endpoint: string;
  publicKey: string;
  authSecret: string;
  language: Subscription['language'];
  timeZone: string;
  reminderMinute: number;
  /** The last day of the device's calendar whose reminder has been dealt with. */
  remindedDay: number;
  /** Events that started up to then are no longer news. */
  eventsKnownAt: number;
  savedAt: number;
}

export interface PushTables {
  pushSubscriptions: SubscriptionRow;
  /** One row. It is in the database so that every process, and a restored server, has the same. */
  pushKeys: { id: 'vapid'; publicKey: string; privateKey: string };
}

export const createPushTables: Migration = async ({ schema, required, ofPlayer }) => {
  let table = schema
    .createTable('pushSubscriptions')
    .addColumn('deviceId', 'text', (column) => column.primaryKey().references('devices.id').onDelete('cascade'))
    .addColumn('playerId', 'text', ofPlayer);
  for (const text of ['endpoint', 'publicKey', 'authSecret', 'language', 'timeZone'])
    table = table.addColumn(text, 'text', required);
  for (const kind of ['friends', 'challenges', 'matches', 'events', 'reminder'])
    table = table.addColumn(kind, 'bigint', required);
  for (const time of ['reminderMinute', 'remindedDay', 'eventsKnownAt', 'savedAt'])
    table = table.addColumn(time, 'bigint', required);
  await table.execute();
  for (const [name, column] of Object.entries({ Player: 'playerId', Secret: 'authSecret', Zone: 'timeZone' }))
    await schema.createIndex(`pushSubscriptionsBy${name}`).on('pushSubscriptions').column(column).execute();
  await schema
    .createTable('pushKeys')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('publicKey', 'text', required)
    .addColumn('privateKey', 'text', required)
    .execute();
};
