import { setMaxListeners } from 'node:events';
import { refuse } from '#core/result.ts';
import type { Services } from '../feature.ts';
import { hiddenFrom } from '../friends/relations.ts';
import { isSuspended } from '../players/suspended.ts';
import { newLane, type Lane } from './lane.ts';
import { TEST_NOTICE, type NewsNotice, type Notice } from './notices.ts';
import { post, type Posted } from './post.ts';

const LANE = { atOnce: 8, holds: 1000 };
const GRACE_MS = 2000;

export interface Sender {
  /** To each of the player's devices that wants its kind. */
  sendNews(playerId: string, notice: NewsNotice): void;
  sendScheduled(deviceId: string, notice: Notice): void;
  roomForScheduled(): number;
  sendTest(deviceId: string): Promise<Posted>;
  /** Gives what is still to be sent a moment, and drops the rest. */
  stop(): Promise<void>;
}

export function newSender(services: Services): Sender {
  const { app, db } = services;
  // Two, so that a match found never waits behind a thousand reminders.
  const [prompt, bulk] = [newLane(LANE), newLane(LANE)];
  const stopping = new AbortController();
  setMaxListeners(2 * LANE.atOnce, stopping.signal);
  const subscriptions = db.selectFrom('pushSubscriptions').selectAll();

  function inBackground(lane: Lane, job: () => Promise<unknown>): void {
    if (lane.room() === 0) return app.log.warn('too many push messages are waiting, so one was dropped');
    lane
      .run(async () => stopping.signal.aborted || job())
      .catch((error: unknown) => app.log.error({ err: error }, 'a push message could not be sent'));
  }

  /** Reads the subscription at the last moment, since it may have ended while the message waited. */
  async function toDevice(deviceId: string, notice: Notice): Promise<Posted> {
    const to = await subscriptions.where('deviceId', '=', deviceId).executeTakeFirst();
    if (!to || (await isSuspended(db, to.playerId))) return refuse('not_subscribed');
    return post(services, to, notice, stopping.signal);
  }

  async function toPlayer(playerId: string, notice: NewsNotice): Promise<void> {
    const devices = await subscriptions.where('playerId', '=', playerId).where(notice.kind, '=', 1).execute();
    if (devices.length === 0 || (await hiddenFrom(db, playerId)).includes(notice.fromId)) return;
    for (const { deviceId } of devices) inBackground(prompt, () => toDevice(deviceId, notice));
  }

  return {
    sendNews: (playerId, notice) => inBackground(prompt, () => toPlayer(playerId, notice)),
    sendScheduled: (deviceId, notice) => inBackground(bulk, () => toDevice(deviceId, notice)),
    roomForScheduled: bulk.room,
    sendTest: async (deviceId) =>
      (await prompt.run(() => toDevice(deviceId, TEST_NOTICE))) ?? refuse('push_failed', 'busy'),
    async stop() {
      const deadline = setTimeout(() => stopping.abort(), GRACE_MS);
      await Promise.all([prompt.drained(), bulk.drained()]);
      clearTimeout(deadline);
      stopping.abort();
    },
  };
}
