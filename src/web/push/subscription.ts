import { oneAtATime } from '#core/in-turn.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { useLanguage } from '../i18n/text.ts';
import { call, send } from '../online/client.ts';
import { readSession, useSession } from '../online/session.ts';
import { CURRENT_PLAYER_ID, readRoster } from '../storage/players.ts';
import { thisBrowser } from './support.ts';
import { saveSubscriber, USUAL_WISHES, useSubscriber, type Subscriber, type Wishes } from './wishes.ts';

/** On a first visit the service worker is ready only once it has stored the whole app. */
const WAIT_MS = 60_000;

/** Or an earlier change could reach the server last. */
const inTurn = oneAtATime();

function bytesOf(base64Url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64Url.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
}

async function subscribeWith(key: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(key);
  const known = await pushManager.getSubscription();
  if (known && new Uint8Array(known.options.applicationServerKey ?? []).join() === applicationServerKey.join())
    return known;
  await known?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** A browser that cannot reach its push service may fail, or never answer. */
function unlessStuck<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, WAIT_MS);
    work.then(resolve, () => resolve(undefined));
  });
}

/** Makes sure that the browser has a subscription, and that the server has it with these wishes. */
async function register({ switches, reminderMinute }: Wishes): Promise<Result<unknown>> {
  const key = await call('GET /api/push/key');
  if (!key.ok) return key;
  const { endpoint, keys } = (await unlessStuck(subscribeWith(key.value.key)))?.toJSON() ?? {};
  if (!endpoint || !keys?.p256dh || !keys.auth) return refuse('browser_failed');
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const subscription = { endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth } };
  const body = { ...subscription, switches, reminderMinute, timeZone, language: useLanguage.getState() };
  return call('PUT /api/push/subscription', { body });
}

/** Works offline too: the browser takes no more messages, and the server learns of it from the push service. */
async function end(devicePlayerId: number): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await unlessStuck(Promise.resolve(registration?.pushManager.getSubscription().then((known) => known?.unsubscribe())));
  // What is on show is the leaving player's too.
  for (const notification of (await registration?.getNotifications().catch(() => [])) ?? []) notification.close();
  saveSubscriber(undefined);
  const token = readSession(devicePlayerId)?.token;
  if (token) await send(token, 'DELETE /api/push/subscription');
}

function isStillHere({ devicePlayerId, playerId }: Subscriber): boolean {
  const session = readSession(devicePlayerId);
  return devicePlayerId === readRoster().current && session?.player.id === playerId && !session.signedOut;
}

function store(wishes: Wishes): boolean {
  const playerId = useSession.getState()?.player.id;
  return (
    playerId !== undefined && saveSubscriber({ ...wishes, version: 1, devicePlayerId: CURRENT_PLAYER_ID, playerId })
  );
}

/** Call it straight from a tap, or Safari and Firefox will not ask. */
export async function turnOn(): Promise<Result<unknown>> {
  if ((await Notification.requestPermission()) !== 'granted') return refuse('not_allowed');
  return inTurn(async () => {
    const registered = await register(USUAL_WISHES);
    // Without a note of whose it is, it could not be ended when the player changes.
    if (registered.ok && store(USUAL_WISHES)) return registered;
    await end(CURRENT_PLAYER_ID);
    return registered.ok ? refuse('storage_blocked') : registered;
  });
}

export async function turnOff(): Promise<Result<unknown>> {
  return ok(await inTurn(() => end(CURRENT_PLAYER_ID)));
}

/** Ends the subscription of a player who has left. Else the server gets the wishes, language and zone of today. */
export function renew(): Promise<Result<unknown>> {
  return inTurn(async () => {
    const subscriber = useSubscriber.getState();
    if (!subscriber) return ok(undefined);
    if (!isStillHere(subscriber) || thisBrowser().permission !== 'granted')
      return ok(await end(subscriber.devicePlayerId));
    return subscriber.devicePlayerId === CURRENT_PLAYER_ID ? register(subscriber) : ok(undefined);
  });
}

/** They hold on the device at once. If the server cannot be reached, it gets them when it next can. */
export async function changeWishes(wishes: Wishes): Promise<Result<unknown>> {
  return store(wishes) ? renew() : refuse('storage_blocked');
}

export function sendTest(): Promise<Result<unknown>> {
  return inTurn(async () => {
    const sent = await call('POST /api/push/test');
    if (!sent.ok && sent.code === 'not_subscribed') await end(CURRENT_PLAYER_ID);
    return sent;
  });
}
