// The part of the service worker that shows push messages. It is built as a script of its own.
import type { PushMessage } from '#api/push.ts';

// TypeScript cannot have the DOM's and a worker's types in one program, so these are the few that are needed.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface AppWindow {
  focused: boolean;
  frameType: string;
  focus(): Promise<unknown>;
  postMessage(message: OpenRequest): void;
}
interface WorkerEvents {
  push: LastingEvent & { data: { json(): PushMessage } | null };
  notificationclick: LastingEvent & { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: boolean }): Promise<AppWindow[]>;
    openWindow(address: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

/** Asks an open window to show a screen, which it does without loading again. */
export interface OpenRequest {
  type: 'open';
  path: string;
}

const addressOf = (path: string): string => self.registration.scope + path.replace(/^\//, '');

/** The one that was last in use comes first. A game in another site's frame is not the app. */
async function appWindows(): Promise<AppWindow[]> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ frameType }) => frameType !== 'nested');
}

/** Also while the app is in use, though silently: Safari ends a subscription whose messages are not shown. */
async function show({ title, body, language, path, tag }: PushMessage): Promise<void> {
  const isInUse = (await appWindows()).some(({ focused }) => focused);
  // Today's reminder would else take the place of yesterday's without a sound. A repeated friend request should.
  const renotify = !tag.startsWith('friend/');
  const options = { body, tag, renotify, lang: language, data: path, icon: addressOf('icons/icon-192.png') };
  await self.registration.showNotification(title, { ...options, silent: isInUse && tag !== 'test' ? true : null });
}

async function open(path: string): Promise<unknown> {
  const [latest] = await appWindows();
  if (!latest) return self.clients.openWindow(addressOf(path));
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a client takes no origin
  latest.postMessage({ type: 'open', path });
  return latest.focus();
}

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});
