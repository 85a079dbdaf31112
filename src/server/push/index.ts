import { pushRoutes } from '#api/push.ts';
import { ok } from '#core/result.ts';
import type { Feature } from '../feature.ts';
import { overhear } from '../news/tell.ts';
import { vapidKeys } from './keys.ts';
import { noticeOf } from './notices.ts';
import { sendWhatIsDue } from './schedule.ts';
import { newSender } from './sender.ts';
import { subscribe } from './subscribe.ts';

export const push: Feature = (services) => {
  const { app, bus, db, serve, sweep } = services;
  const sender = newSender(services);
  app.addHook('onClose', sender.stop);
  sweep('every minute', () => sendWhatIsDue(services, sender));
  overhear(bus, ({ playerId, news }) => {
    const notice = noticeOf(news);
    if (notice) sender.sendNews(playerId, notice);
  });

  serve(pushRoutes, {
    'GET /api/push/key': async () => ok({ key: (await vapidKeys(db)).publicKey }),
    'PUT /api/push/subscription': ({ caller, body }) => subscribe(services, caller, body),
    async 'DELETE /api/push/subscription'({ caller }) {
      await db.deleteFrom('pushSubscriptions').where('deviceId', '=', caller.deviceId).execute();
      return ok({});
    },
    'POST /api/push/test': ({ caller }) => sender.sendTest(caller.deviceId),
  });
};
