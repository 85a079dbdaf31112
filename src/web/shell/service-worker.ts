import { Workbox } from 'workbox-window';
import { startPush } from '../push/start.ts';
import { useTrouble } from '../storage/trouble.ts';
import { useBusyCount } from './busy.ts';
import { SITE_ROOT } from './site-root.ts';

const CHECK_EVERY_MS = 3_600_000;
/** Long enough for the next run to open after "Play again". */
const SETTLE_MS = 500;

/** Fills the offline cache, and applies a new version between runs. Plain HTTP has no service worker. */
export function startServiceWorker(): void {
  // A game in another site's frame must not download the whole app.
  if (window.parent !== window) return;
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  startPush();
  const workbox = new Workbox(`${SITE_ROOT}sw.js`);
  let hadController = Boolean(navigator.serviceWorker.controller);
  let nextStep: (() => void) | undefined;

  const stepWhenIdle = (): void => {
    setTimeout(() => {
      // While storage fails, results live in this page alone.
      if (useBusyCount.getState() === 0 && !useTrouble.getState().trouble) nextStep?.();
    }, SETTLE_MS);
  };

  workbox.addEventListener('waiting', () => {
    nextStep = () => workbox.messageSkipWaiting();
    stepWhenIdle();
  });
  // Another tab may let the new version in while this one is in a run, so the reload waits too.
  workbox.addEventListener('controlling', () => {
    if (hadController) nextStep = () => location.reload();
    hadController = true;
    stepWhenIdle();
  });
  useBusyCount.subscribe(stepWhenIdle);

  // Without it the app still plays online.
  workbox.register().catch(() => {});
  setInterval(() => workbox.update().catch(() => {}), CHECK_EVERY_MS);
}
