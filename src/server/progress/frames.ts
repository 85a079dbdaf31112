import { isFrame, settingOf } from '#progress/cosmetics.ts';
import type { Database } from '../database/database.ts';

/** By player. It is their own synced setting, so nothing but a frame's id may come out of it. */
export async function framesOf(db: Database, playerIds: readonly string[]): Promise<Record<string, string>> {
  const settings = await db
    .selectFrom('documents')
    .select(['playerId', 'body'])
    .where('playerId', 'in', playerIds)
    .where((where) => where.and({ kind: 'setting', key: settingOf('frame') }))
    .execute();
  return Object.fromEntries(
    settings.flatMap(({ playerId, body }) => {
      const frame = (JSON.parse(body) as { value?: unknown } | null)?.value;
      return isFrame(frame) ? [[playerId, frame]] : [];
    }),
  );
}
