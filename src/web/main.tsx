import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { afterPaint } from './feedback/after-paint.ts';
import { detectLanguage } from './i18n/languages.ts';
import { loadText, startText } from './i18n/text.ts';
import { IS_PHONE_APP } from './phone/platform.ts';
import { App } from './shell/App.tsx';
import { followAppearance } from './shell/appearance.ts';
import { useSiteLocation } from './shell/routing.ts';
import { recoverLastMoves } from './storage/last-moves.ts';
import { loadRuns } from './storage/runs.ts';
import { loadSettings } from './storage/settings.ts';

// No top-level await: every lazy file imports this one, and would wait for it while it waits for them.
async function start(): Promise<void> {
  // The browser's language is nearly always the chosen one, so its texts need not wait for the settings.
  void loadText('shell', detectLanguage(navigator.languages));
  const runsLoaded = recoverLastMoves().then(loadRuns, loadRuns);
  await loadSettings();
  followAppearance();
  await Promise.all([startText(), runsLoaded]);
  const root = createRoot(document.querySelector('#root') as HTMLElement);
  flushSync(() =>
    root.render(
      <Router hook={useSiteLocation}>
        <App />
      </Router>,
    ),
  );

  // Not after a paint, which the splash screen holds back.
  if (IS_PHONE_APP) void import('./phone/start.ts').then(({ startPhoneApp }) => startPhoneApp());
  // So that none of it, and least of all filling the offline cache, competes with the first screen.
  afterPaint(() => {
    if (!IS_PHONE_APP) void import('./shell/service-worker.ts').then(({ startServiceWorker }) => startServiceWorker());
    void import('./sync/wake.ts').then(({ syncWhenNeeded }) => syncWhenNeeded());
    import('./figures/collector.ts').catch(() => {});
  });
}

void start();
