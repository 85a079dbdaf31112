import type { Database } from '../database/database.ts';

/** Made when first needed. Never cached, since a restore changes them under a running server. */
export async function vapidKeys(db: Database): Promise<{ publicKey: string; privateKey: string }> {
  const stored = db.selectFrom('pushKeys').select(['publicKey', 'privateKey']);
  const known = await stored.executeTakeFirst();
  if (known) return known;
  const { generateVAPIDKeys } = await import('web-push');
  await db
    .insertInto('pushKeys')
    .values({ id: 'vapid', ...generateVAPIDKeys() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}
