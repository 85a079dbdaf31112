import { use } from 'react';
import { create } from 'zustand';
import { readJson, writeJson } from '../storage/local.ts';
import { SITE_ROOT } from './site-root.ts';

/** Path → hash of each published file that the server's admins have changed, and that this device has a copy of. */
export type Edition = Record<string, string>;

const EDITION_KEY = 'deckade.edition.1';
const ASK_EVERY_MS = 60_000;

const requests = new Map<string, Promise<unknown>>();
const failed = new Set<string>();
let askedAt = -Infinity;

function storedEdition(): Edition {
  return { ...readJson<Edition>(EDITION_KEY, (edition) => edition) };
}

export const useEdition = create<Edition>(storedEdition);

export function siteUrl(path: string): string {
  return SITE_ROOT + path.replace(/^\//, '');
}

/** Asks the server for a newer edition, in the background. Nothing waits for it. */
export function checkEdition(): void {
  askedAt = Date.now();
  import('./edition.ts').then(({ fetchEdition }) => fetchEdition()).catch(() => {});
}

function checkIfDue(): void {
  if (Date.now() - askedAt >= ASK_EVERY_MS && navigator.onLine && !document.hidden) checkEdition();
}

async function read(path: string, hash: string | undefined): Promise<unknown> {
  const edited = hash && (await import('./edition.ts').then(({ readEdited }) => readEdited(hash)).catch(() => {}));
  if (edited) return edited;
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** A published content file, fetched once. The same path gives the same promise, as Suspense needs, until it is edited. */
export function fetchContent<Value>(path: string): Promise<Value> {
  checkIfDue();
  let request = requests.get(path);
  if (!request) {
    request = read(path, useEdition.getState()[path]);
    request.catch(() => failed.add(path));
    requests.set(path, request);
  }
  return request as Promise<Value>;
}

export function useContent<Value>(path: string): Value {
  useEdition((edition) => edition[path]);
  return use(fetchContent<Value>(path));
}

/** Changes every file at once. Those in use are read first, so that no screen blinks. */
export async function adoptEdition(edition: Edition): Promise<void> {
  const before = useEdition.getState();
  const changed = (): string[] => [...requests.keys()].filter((path) => before[path] !== edition[path]);
  const values = new Map<string, unknown>();
  for (const path of changed()) values.set(path, await read(path, edition[path]).catch(() => {}));
  for (const path of changed()) {
    const value = values.get(path);
    // React reads these two fields, and so does not suspend.
    if (value) requests.set(path, Object.assign(Promise.resolve(value), { status: 'fulfilled', value }));
    else requests.delete(path);
  }
  useEdition.setState(edition, true);
  writeJson(EDITION_KEY, edition);
}

/** Lets failed requests be tried again. Not done on failure, or Suspense would retry without end. */
export function forgetFailedContent(): void {
  for (const path of failed) requests.delete(path);
  failed.clear();
}

addEventListener('online', checkEdition);
document.addEventListener('visibilitychange', checkIfDue);
