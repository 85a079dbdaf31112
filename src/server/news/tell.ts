import type { News } from '#api/news.ts';
import type { Bus } from './bus.ts';

const EVERYONE = 'everyone';
const TOLD_HERE = 'told';

interface Envelope {
  news: News;
  exceptDeviceId?: string | null;
}

/** Sends news to a player's open devices. */
export function tell(bus: Bus, playerId: string, news: News, exceptDeviceId?: string | null): void {
  bus.publish(`player/${playerId}`, { news, exceptDeviceId } satisfies Envelope);
  bus.publishHere(TOLD_HERE, { playerId, news });
}

/** Hears what this process tells single players. So each piece of news is heard once, however many processes run. */
export function overhear(bus: Bus, listener: (told: { playerId: string; news: News }) => void): void {
  bus.subscribe(TOLD_HERE, listener);
}

/** Sends news to every open device. */
export function tellEveryone(bus: Bus, news: News): void {
  bus.publish(EVERYONE, { news } satisfies Envelope);
}

/** Ends the news of a device that has been signed out, in whichever process it is heard. */
export function hangUp(bus: Bus, deviceId: string): void {
  bus.publish(`device/${deviceId}`, {});
}

export function hear(
  bus: Bus,
  { id, deviceId }: { id: string; deviceId: string },
  listener: (news: News) => void,
  onHangUp: () => void,
): () => void {
  const stops = [`player/${id}`, EVERYONE].map((topic) =>
    bus.subscribe<Envelope>(topic, ({ news, exceptDeviceId }) => {
      if (exceptDeviceId !== deviceId) listener(news);
    }),
  );
  stops.push(bus.subscribe(`device/${deviceId}`, onHangUp));
  return () => stops.forEach((stop) => stop());
}
