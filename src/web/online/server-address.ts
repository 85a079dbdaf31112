import { IS_PHONE_APP } from '../phone/platform.ts';
import { SITE_ROOT } from '../shell/site-root.ts';
import { readText, writeText } from '../storage/local.ts';

const KEY = 'deckade.server';

/** `deckade export` marks a copy of the app with the server to start with, or with an empty text. */
const PRESET = globalThis.document?.querySelector<HTMLMetaElement>('meta[name=deckade-server]')?.content;

/** False where the server itself serves the app. */
export const CAN_CHOOSE_SERVER: boolean = PRESET !== undefined;

function serverOfPage(): string | undefined {
  if (!CAN_CHOOSE_SERVER) return undefined;
  return readText(KEY) ?? PRESET;
}

/**
 * The server's origin: empty if there is none, and undefined if it is the page's own. Fixed for the life of the page.
 * A worker cannot read the setting, so it finds it in its name.
 */
export const SERVER: string | undefined = 'WorkerGlobalScope' in globalThis ? self.name.split(' ')[1] : serverOfPage();

export const HAS_SERVER: boolean = SERVER !== '';

/** Takes effect when the page next loads. Gives false if storage is blocked. */
export function chooseServer(origin: string): boolean {
  return writeText(KEY, origin);
}

export function workerName(playerId: number): string {
  return SERVER === undefined ? String(playerId) : `${playerId} ${SERVER}`;
}

/** Ends a storage key, so that what one server gave, such as a token, is never sent to another. */
export const PER_SERVER: string = SERVER === undefined ? '' : `.${SERVER}`;

export function serverUrl(path: string): string {
  return (SERVER ?? '') + path;
}

export function socketUrl(path: string): string {
  return new URL(serverUrl(path), location.href).href.replace(/^http/, 'ws');
}

/** The address of a screen for someone else, who has neither this phone's app nor this device's choice of server. */
export function linkForOthers(path: string, publicUrl?: string): string {
  const server = IS_PHONE_APP || SERVER !== PRESET ? SERVER : undefined;
  return (publicUrl || server || location.origin + SITE_ROOT.slice(0, -1)) + path;
}
