import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run, runTool } from './set-up.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const SHELL = 'chromium-headless-shell';

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** `CHROMIUM_PATH`, else the one on PATH, else the one that Playwright downloaded. */
async function findChromium() {
  const { chromium } = await import('@playwright/test');
  return process.env.CHROMIUM_PATH ?? onPath(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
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

async function launchOptions(unwanted, args) {
  const disabled = `--disable-features=${[...UNSEEN_PANELS, ...DISTURBANCES, ...unwanted].join()}`;
  return { executablePath: await findChromium(), args: ['--disable-gpu', '--disable-quic', disabled, ...args] };
}

/** The whole browser, as players have it. */
export const launchOptionsWith = (...args) => launchOptions([], args);

/** The same engine for less CPU: the headless shell, if it is on PATH. It has no windows and shows no notifications. */
export async function lightLaunchOptionsWith(...args) {
  // A spare renderer is started for each new context, and is seldom used.
  const usual = await launchOptions(['SpareRendererForSitePerProcess'], args);
  return { ...usual, executablePath: process.env.CHROMIUM_PATH ?? onPath([SHELL]) ?? usual.executablePath };
}

function installWithApt() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const install = (...names) => run('apt-get', ['install', '-y', '-qq', ...names], { env });
  // Not every system has the shell.
  return run('apt-get', ['update', '-qq'], { env }) && (install('chromium', SHELL) || install('chromium'));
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
