import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { startText } from './i18n/text.ts';
import { IS_PHONE_APP } from './phone/platform.ts';
import { App } from './shell/App.tsx';
import { followAppearance } from './shell/appearance.ts';
import { useSiteLocation } from './shell/routing.ts';
import { loadRuns } from './storage/runs.ts';
import { loadSettings } from './storage/settings.ts';

await loadSettings();
followAppearance();
await Promise.all([startText(), loadRuns()]);
createRoot(document.querySelector('#root') as HTMLElement).render(
  <Router hook={useSiteLocation}>
    <App />
  </Router>,
);

// Not after a paint, which the splash screen holds back.
if (IS_PHONE_APP) void import('./phone/start.ts').then(({ startPhoneApp }) => startPhoneApp());
// After the first paint, so that filling the offline cache does not compete with it.
else
  requestAnimationFrame(
    () => void import('./shell/service-worker.ts').then(({ startServiceWorker }) => startServiceWorker()),
  );
requestAnimationFrame(() => void import('./sync/wake.ts').then(({ syncWhenNeeded }) => syncWhenNeeded()));
requestAnimationFrame(() => void import('./figures/collector.ts').catch(() => {}));
