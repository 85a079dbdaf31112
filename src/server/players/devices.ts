import type { Me } from '#api/players.ts';
import { query, type Database } from '../database/database.ts';
import { randomId, sha256 } from '../ids.ts';

/** Who is asking, and from which of their devices. */
export interface Caller extends Me {
  deviceId: string;
  suspension: string | null;
}

/** Gives the new device's token, which is not stored. */
export async function addDevice(db: Database, playerId: string, now: number): Promise<string> {
  const token = randomId();
  await db
    .insertInto('devices')
    .values({ id: sha256(token), playerId, createdAt: now })
    .execute();
  return token;
}

export async function callerWith(db: Database, token: string): Promise<Caller | undefined> {
  const [caller] = await query<Caller>(
    db,
    `select players.id, alias, role, suspension, devices.id as "deviceId"
    from devices join players on players.id = "playerId" where devices.id = ?`,
    [sha256(token)],
  );
  return caller;
}
