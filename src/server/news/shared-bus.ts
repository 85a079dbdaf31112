import type { FastifyBaseLogger } from 'fastify';
import { Redis } from 'ioredis';
import { randomId } from '../ids.ts';
import { busInProcess, NEWS_WAS_LOST, type Bus } from './bus.ts';

const PREFIX = 'deckade/';
const RETRY_EVERY_MS = 500;

export interface SharedBus extends Bus {
  /** For the rate limits, which all processes count together. */
  redis: Redis;
  close(): void;
}

/** A bus between processes, through Valkey or Redis. While that is down, each process still hears itself. */
export function sharedBus(url: string, log: FastifyBaseLogger): SharedBus {
  const own = busInProcess();
  const sender = randomId();
  const listeners = new Map<string, number>();
  const options = {
    retryStrategy: () => RETRY_EVERY_MS,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 1000,
  };
  const redis = new Redis(url, options);
  const subscriber = new Redis(url, { ...options, autoResubscribe: false });
  // A command that fails is made good when the connection is back.
  const attempt = (command: Promise<unknown>): void => void command.catch(() => {});
  const tellOthers = (topic: string, message: unknown): void =>
    attempt(redis.publish(PREFIX + topic, JSON.stringify([sender, message])));

  let isDown = false;
  subscriber.on('error', () => {});
  redis.on('error', (error) => {
    if (!isDown)
      log.warn({ err: error }, 'REDIS_URL cannot be reached; play goes on, and news between processes waits');
    isDown = true;
  });
  redis.on('ready', () => {
    isDown = false;
    tellOthers(NEWS_WAS_LOST, {});
  });
  subscriber.on('ready', () => {
    const channels = [...new Set([NEWS_WAS_LOST, ...listeners.keys()])].map((topic) => PREFIX + topic);
    attempt(subscriber.subscribe(...channels).then(() => own.publish(NEWS_WAS_LOST, {})));
  });
  subscriber.on('message', (channel, text) => {
    const [from, message] = JSON.parse(text) as [string, unknown];
    if (from !== sender) own.publish(channel.slice(PREFIX.length), message);
  });

  function countListener(topic: string, change: 1 | -1): void {
    const count = (listeners.get(topic) ?? 0) + change;
    if (count === 0) listeners.delete(topic);
    else listeners.set(topic, count);
    if (count === 0) attempt(subscriber.unsubscribe(PREFIX + topic));
    else if (count === 1 && change === 1) attempt(subscriber.subscribe(PREFIX + topic));
  }

  return {
    redis,
    publish(topic, message) {
      own.publish(topic, message);
      tellOthers(topic, message);
    },
    publishHere: own.publish,
    subscribe(topic, listener) {
      const unsubscribe = own.subscribe(topic, listener);
      countListener(topic, 1);
      return () => {
        unsubscribe();
        countListener(topic, -1);
      };
    },
    close() {
      redis.disconnect();
      subscriber.disconnect();
    },
  };
}
