import { navigate as navigateBrowser, useLocationProperty } from 'wouter/use-browser-location';
import { SITE_ROOT } from './site-root.ts';

// Not wouter's `base`, which an address that starts with `~` would leave.
const FOLDER = SITE_ROOT.slice(0, -1);

const inFolder = (to: string): string => (to.startsWith('/') ? FOLDER + to : to);

/** The screen's address from the app's root, whatever folder the app is served from. */
export function currentPath(): string {
  return location.pathname.slice(FOLDER.length) || '/';
}

/** Where and when the app was opened, for code that loads after the player may have moved on. */
export const OPENED = { path: currentPath(), at: Date.now() };

/** For code outside a component. `to` is from the app's root. */
export const navigate: typeof navigateBrowser = (to, options) => navigateBrowser(inFolder(String(to)), options);

/** The router's `hook`. */
export function useSiteLocation(): [string, typeof navigate] {
  return [useLocationProperty(currentPath), navigate];
}
useSiteLocation.hrefs = inFolder;
