import { navigate } from 'wouter/use-browser-location';
import { useLanguage } from '../i18n/text.ts';
import { siteUrl } from '../shell/content.ts';
import { useSubscriber } from './wishes.ts';
import type { OpenRequest } from './worker.ts';

function keepUp(): void {
  // If it cannot be fetched now, the next visit tries again.
  if (useSubscriber.getState()) import('./subscription.ts').then(({ renew }) => renew()).catch(() => {});
}

/** Follows taps on notifications, and keeps the subscription right. It needs a service worker. */
export function startPush(): void {
  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<OpenRequest | undefined>) => {
    if (data?.type === 'open' && location.pathname !== siteUrl(data.path)) navigate(siteUrl(data.path));
  });
  useLanguage.subscribe(keepUp);
  addEventListener('online', keepUp);
  keepUp();
}
