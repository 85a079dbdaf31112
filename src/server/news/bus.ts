import { EventEmitter } from 'node:events';

/** Carries news between requests. Nothing depends on its delivery: the database is the truth. */
export interface Bus {
  /** The message is plain JSON. */
  publish(topic: string, message: unknown): void;
  /** To this process alone, for what must be acted on once. */
  publishHere(topic: string, message: unknown): void;
  /** Returns its unsubscribe. */
  subscribe<Message>(topic: string, listener: (message: Message) => void): () => void;
}

/** The topic on which a bus says that it was cut off for a while. */
export const NEWS_WAS_LOST = 'lost';

export function busInProcess(): Bus {
  const topics = new EventEmitter().setMaxListeners(0);
  const publish: Bus['publish'] = (topic, message) => void topics.emit(topic, message);
  return {
    publish,
    publishHere: publish,
    subscribe(topic, listener) {
      topics.on(topic, listener);
      return () => topics.off(topic, listener);
    },
  };
}
