import { addressOf } from '#api/address.ts';
import type { InputOf, RefusalOf, ResponseOf } from '#api/route.ts';
import type { Api } from '#api/routes.ts';
import { ok, refuse, type Failure } from '#core/result.ts';
import { firstAlias } from './own-alias.ts';
import { HAS_SERVER, serverUrl } from './server-address.ts';
import { readSession, saveSession, useSession, type StoredSession } from './session.ts';

/** Generous, for poor Wi-Fi. A blob gets longer still, and so does a run, whose check may take half a minute. */
const WAIT_MS = { usual: 20_000, long: 300_000 };

export type RouteName = keyof Api;
/** `unreachable`: the device is offline, or there is no Deckade server at the address. */
export type Refusal<Name extends RouteName = RouteName> = Failure<RefusalOf<Api[Name]> | 'unreachable'> & {
  retryAfterMs?: number;
};
export type Answer<Name extends RouteName> = { ok: true; value: ResponseOf<Api[Name]> } | Refusal<Name>;
export type Input<Name extends RouteName> = keyof InputOf<Api[Name]> extends never ? [] : [input: InputOf<Api[Name]>];

/** Calls a route with this very token, as a worker must. It never throws. */
export async function send<Name extends RouteName>(
  token: string | undefined,
  name: Name,
  ...[input]: Input<Name>
): Promise<Answer<Name>> {
  if (!HAS_SERVER) return refuse('unreachable');
  const { body, ...parts } = (input ?? {}) as { body?: unknown };
  const [method, path] = addressOf(name, parts);
  const isBytes = body instanceof Uint8Array;
  try {
    const response = await fetch(serverUrl(path), {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' }),
      },
      body: isBytes ? (body as Uint8Array<ArrayBuffer>) : JSON.stringify(body),
      signal: AbortSignal.timeout(
        path.startsWith('/api/blobs/') || path === '/api/runs' ? WAIT_MS.long : WAIT_MS.usual,
      ),
    });
    if (response.ok && response.headers.get('content-type') === 'application/octet-stream')
      return ok(new Uint8Array(await response.arrayBuffer())) as Answer<Name>;
    // A proxy in front of the server says this in its own words.
    if (response.status === 413) return refuse('too_large');
    const json = (await response.json()) as Omit<Refusal<Name>, 'ok'>;
    if (response.ok) return ok(json) as Answer<Name>;
    if (typeof json.code !== 'string') return refuse('unreachable');
    return { ...refuse(json.code, json.detail), retryAfterMs: Number(response.headers.get('retry-after')) * 1000 };
  } catch {
    return refuse('unreachable');
  }
}

let registering: Promise<Answer<'POST /api/guests'>> | undefined;

/** The session, once a guest has been registered if there was none. */
export async function ensureSession(): Promise<{ ok: true; value: StoredSession } | Refusal<'POST /api/guests'>> {
  const known = useSession.getState();
  if (known) return known.signedOut ? refuse('unauthorized') : ok(known);
  const registered = await (registering ??= send(undefined, 'POST /api/guests', {
    query: { alias: firstAlias() },
  }).finally(() => (registering = undefined)));
  if (!registered.ok) return registered;
  // Another tab may have been quicker.
  const session = readSession() ?? registered.value;
  saveSession(session);
  return ok(session);
}

/** Calls a route as the current player. It never throws. */
export async function call<Name extends RouteName>(name: Name, ...input: Input<Name>): Promise<Answer<Name>> {
  const session = await ensureSession();
  if (!session.ok) return session;
  const { token, player } = session.value;
  const answer = await send(token, name, ...input);
  if (answer.ok || answer.code !== 'unauthorized' || useSession.getState()?.token !== token) return answer;
  // A server that was reset or restored has forgotten a guest, who simply starts again with all that is on the device.
  saveSession(player.role === 'guest' ? undefined : { ...session.value, signedOut: true });
  return answer;
}

/** Calls a route that is open to anyone, without registering a guest for it. */
export function callAsVisitor<Name extends RouteName>(name: Name, ...input: Input<Name>): Promise<Answer<Name>> {
  return send(useSession.getState()?.token, name, ...input);
}

/** Whether the same request may work later, so that it should stay in the queue. */
export function mayWorkLater({ code }: Failure): boolean {
  return ['unreachable', 'storage_unavailable', 'rate_limited', 'failed', 'unauthorized', 'quota_full'].includes(code);
}
