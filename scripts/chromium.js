import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run, runTool } from './set-up.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** `CHROMIUM_PATH`, else the one on PATH, else the one that Playwright downloaded. */
async function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const { chromium } = await import('@playwright/test');
  return process.env.CHROMIUM_PATH ?? onPath ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** The window's own panels, which nobody sees, and which cost a second of CPU for each new window. */
const UNSEEN_PANELS = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
];
/** Our list replaces Playwright's, so it repeats those of theirs that would disturb a test or call the internet. */
const DISTURBANCES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
  'Translate',
];

/** How tests and benchmarks launch Chromium. */
export async function launchOptionsWith(...args) {
  const disabled = `--disable-features=${[...UNSEEN_PANELS, ...DISTURBANCES].join()}`;
  return { executablePath: await findChromium(), args: ['--disable-gpu', '--disable-quic', disabled, ...args] };
}

function installWithApt() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return run('apt-get', ['update', '-qq'], { env }) && run('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
}

export async function ensureChromium() {
  if (await findChromium()) return;
  console.error('No Chromium is on PATH, so getting one…');
  // The system's package brings the libraries that it needs, but only root can install it.
  if (process.getuid?.() === 0 && installWithApt() && (await findChromium())) return;
  if (!runTool('@playwright/test/cli.js', ['install', '--no-shell', 'chromium'])) {
    fail('Chromium could not be downloaded. Install it, or set CHROMIUM_PATH to a Chrome or Chromium.');
  }
}
