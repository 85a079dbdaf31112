// Counts in memory, and sends one small report when the app leaves the screen. Nothing here follows a tap or a frame.
import { CAUSE_PATTERNS, causeOf, type Cause } from '#api/error-cause.ts';
import type { Visit } from '#api/figures.ts';
import { HAS_SERVER, serverUrl } from '../online/server-address.ts';
import { useSession } from '../online/session.ts';
import { tileOf } from '../registry.ts';
import { currentPath, OPENED } from '../shell/routing.ts';
import { randomId } from '../storage/ids.ts';
import { useRuns } from '../storage/runs.ts';
import { useSettings } from '../storage/settings.ts';
import { tellChoice } from './choice.ts';

/** After this long out of sight, coming back is a new visit. */
const LONGEST_BREAK_MS = 30 * 60_000;
const MOST = { causes: 10, repeats: 100, runsLeft: 50, seconds: 86_400 };

const newVisit = () => ({ id: randomId(), startedAt: Date.now(), shownMs: 0, sawHome: false, sawGame: false });

let visit = { ...newVisit(), startedAt: OPENED.at, sawHome: OPENED.path === '/' };
/** When the app last came on screen or left it. */
let turnedAt = Date.now();
let isShown = !document.hidden;
const errors = new Map<string, Cause & { count: number }>();

const section = (): string => currentPath().split('/')[1] ?? '';

export function noteError(error: unknown): void {
  if (!useSettings.getState().figures) return;
  const place = `/${section()}`;
  const cause = causeOf(error, CAUSE_PATTERNS.section.test(place) ? place : '/');
  const key = JSON.stringify(cause);
  const count = errors.get(key)?.count ?? 0;
  if (count > 0 || errors.size < MOST.causes) errors.set(key, { ...cause, count: Math.min(MOST.repeats, count + 1) });
}

function noteScreen(): void {
  visit.sawHome ||= section() === '';
  visit.sawGame ||= visit.sawHome && Boolean(tileOf(section()));
}

function visitSoFar(): Visit {
  const runs = useRuns.getState().filter(({ startedAt }) => startedAt >= visit.startedAt);
  const taken = [visit.sawHome, visit.sawGame || runs.length > 0, runs.length > 0, runs.some(({ outcome }) => outcome)];
  return {
    id: visit.id,
    seconds: Math.min(MOST.seconds, Math.round(visit.shownMs / 1000)),
    steps: [...taken, false].indexOf(false),
    left: runs.flatMap(({ game, outcome }) => (outcome ? [] : game)).slice(0, MOST.runsLeft),
  };
}

function leave(): void {
  if (!isShown) return;
  visit.shownMs += Math.max(0, Date.now() - turnedAt);
  [isShown, turnedAt] = [false, Date.now()];
  if (!HAS_SERVER || !navigator.onLine || !useSettings.getState().figures) return;
  const token = useSession.getState()?.token;
  fetch(serverUrl('/api/figures/visits'), {
    method: 'POST',
    keepalive: true,
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ visit: visitSoFar(), errors: [...errors.values()] }),
  }).catch(() => {});
  errors.clear();
}

function comeBack(): void {
  if (isShown) return;
  if (Date.now() - turnedAt > LONGEST_BREAK_MS) visit = newVisit();
  [isShown, turnedAt] = [true, Date.now()];
  noteScreen();
}

noteScreen();
// The router announces its own moves under the first two names.
for (const move of ['pushState', 'replaceState', 'popstate']) addEventListener(move, noteScreen);
addEventListener('error', ({ error, message }) => noteError(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => noteError(reason));
document.addEventListener('visibilitychange', () => (document.hidden ? leave() : comeBack()));
addEventListener('pagehide', leave);

useSettings.subscribe(({ figures }, before) => {
  if (figures === before.figures) return;
  // What happened while the player was not counted stays out.
  [visit, turnedAt] = [newVisit(), Date.now()];
  errors.clear();
  tellChoice();
});
useSession.subscribe(tellChoice);
addEventListener('online', tellChoice);
tellChoice();
