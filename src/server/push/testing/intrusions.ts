import { sha256 } from '../../ids.ts';
import { wishesOf } from './subscriptions.ts';

/** The owner has a subscription. Its endpoint is no address, so that nothing can be posted to it. */
async function subscribed({ server, owner, secret }) {
  const { switches, ...fields } = wishesOf({ endpoint: secret });
  const off = Object.fromEntries(Object.keys(switches).map((kind) => [kind, 0]));
  const times = { remindedDay: 0, eventsKnownAt: 0, savedAt: 0 };
  const own = { deviceId: sha256(owner.token), playerId: owner.id, publicKey: secret, authSecret: secret };
  await server.db
    .insertInto('pushSubscriptions')
    .values({ ...fields, ...off, ...times, ...own })
    .execute();
  return {};
}

export const intrusions = {
  'GET /api/push/key': subscribed,
  async 'PUT /api/push/subscription'(scene) {
    await subscribed(scene);
    return { body: wishesOf({ endpoint: scene.secret, keys: { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) } }) };
  },
  'DELETE /api/push/subscription': subscribed,
  'POST /api/push/test': subscribed,
};
