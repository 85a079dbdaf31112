import { ok, refuse, type Result } from '#core/result.ts';
import type { Services } from '../feature.ts';
import { sha256 } from '../ids.ts';
import { mayPostTo, originOf } from './endpoints.ts';
import { vapidKeys } from './keys.ts';
import { inWords, type Notice } from './notices.ts';
import type { SubscriptionRow } from './tables.ts';

const WAIT_MS = 10_000;
const EXPIRED = [404, 410];
/** The longest that RFC 8030 allows. Apple also decodes it as base64, which not every length survives. */
const TOPIC_LENGTH = 32;
/** Apple turns away a sender who names no contact, or one on localhost. */
const NO_CONTACT = 'mailto:deckade@example.org';

export type Posted = Result<Record<string, never>, 'not_subscribed' | 'unknown_push_service' | 'push_failed'>;

async function requestFor({ db, settings }: Services, to: SubscriptionRow, notice: Notice): Promise<RequestInit> {
  const { generateRequestDetails } = await import('web-push');
  const subject = settings.PUBLIC_URL?.startsWith('https:') ? settings.PUBLIC_URL : NO_CONTACT;
  const { method, headers, body } = generateRequestDetails(
    { endpoint: to.endpoint, keys: { p256dh: to.publicKey, auth: to.authSecret } },
    JSON.stringify(inWords(notice, to.language)),
    {
      vapidDetails: { subject, ...(await vapidKeys(db)) },
      TTL: notice.keepSeconds,
      urgency: notice.urgency,
      // The push service can read it, so it must not tell what the message is about.
      topic: sha256(to.authSecret + notice.tag).slice(0, TOPIC_LENGTH),
    },
  );
  return { method, headers, body: new Uint8Array(body) };
}

/** The status of the answer, or why there was none. */
async function answerTo(endpoint: string, request: RequestInit, stopped: AbortSignal): Promise<number | string> {
  const call = new AbortController();
  const abort = (): void => call.abort();
  const deadline = setTimeout(abort, WAIT_MS);
  stopped.addEventListener('abort', abort);
  try {
    stopped.throwIfAborted();
    const response = await fetch(endpoint, { ...request, redirect: 'manual', signal: call.signal });
    await response.body?.cancel();
    return response.status;
  } catch (error) {
    return call.signal.aborted ? 'timeout' : ((error as { cause?: { code?: string } }).cause?.code ?? 'no answer');
  } finally {
    clearTimeout(deadline);
    stopped.removeEventListener('abort', abort);
  }
}

/** Posts once. A second try could bring the message twice, since a silent service may have taken the first. */
export async function post(
  services: Services,
  to: SubscriptionRow,
  notice: Notice,
  stopped: AbortSignal,
): Promise<Posted> {
  const { app, db, settings } = services;
  const { deviceId, endpoint } = to;
  const service = originOf(endpoint);
  if (!mayPostTo(endpoint, settings.PUSH_ORIGINS)) return refuse('unknown_push_service', service);
  const answer = await answerTo(endpoint, await requestFor(services, to, notice), stopped);
  if (typeof answer === 'number' && answer < 300) return ok({});
  if (EXPIRED.some((status) => status === answer)) {
    await db
      .deleteFrom('pushSubscriptions')
      .where((where) => where.and({ deviceId, endpoint }))
      .execute();
    return refuse('not_subscribed');
  }
  const cause = typeof answer === 'number' ? `HTTP ${answer}` : answer;
  app.log.warn({ service, cause }, 'a push service did not take a message');
  return refuse('push_failed', cause);
}
