import type { Me } from '#api/players.ts';
import { MINUTE_MS } from '#core/calendar.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { addGuest } from '../players/add-guest.ts';
import { addDevice } from '../players/devices.ts';
import { lockPlayer } from '../players/lock.ts';
import type { Settings } from '../settings.ts';
import type { AccountHandlers } from './handlers.ts';
import { confirmAnyPassword, confirmPassword, makeMember } from './logins.ts';
import type { Checks, Identity, Provider } from './openid.ts';
import { seal, unseal } from './sealed.ts';

const TICKET_LASTS_MS = 10 * MINUTE_MS;

/** Only the browser that started a sign-in has this, and Google's answer is of no use without it. */
interface Ticket {
  purpose: 'sign-in' | 'link';
  deviceId?: string;
  returnTo: string;
  checks: Checks;
  expiresAt: number;
}

type Routes = 'POST /api/google/start' | 'POST /api/google/finish' | 'DELETE /api/account/google';

function isOurApp({ PUBLIC_URL, CORS_ORIGINS }: Settings, ownHost: string, address: string): boolean {
  const { host, origin, pathname, search, hash } = new URL(address);
  const isKnown = host === ownHost || [PUBLIC_URL && new URL(PUBLIC_URL).origin, ...CORS_ORIGINS].includes(origin);
  return isKnown && pathname.endsWith('/account/google') && !search && !hash;
}

/** The player whom Google's user is from now on: the one already linked, else the one who asks, else a new one. */
async function playerFor(
  trx: Trx,
  identity: Identity,
  { purpose, callerId, now }: { purpose: Ticket['purpose']; callerId?: string; now: number },
): Promise<Result<Me, 'google_taken' | 'unauthorized'>> {
  const asking = callerId ? await lockPlayer(trx, callerId) : undefined;
  if (purpose === 'link' && !asking) return refuse('unauthorized');
  const linked = await trx
    .selectFrom('googleLinks')
    .innerJoin('players', 'players.id', 'googleLinks.playerId')
    .select(['id', 'alias', 'role'])
    .where((where) => where.and(identity))
    .executeTakeFirst();
  if (linked) return purpose === 'link' && linked.id !== callerId ? refuse('google_taken') : ok(linked);

  const player = asking && (purpose === 'link' || asking.role === 'guest') ? asking : await addGuest(trx, now);
  const added = await trx
    .insertInto('googleLinks')
    .values({ playerId: player.id, ...identity })
    .onConflict((conflict) => conflict.doNothing())
    .returning('playerId')
    .executeTakeFirst();
  return added ? ok(await makeMember(trx, player)) : refuse('google_taken');
}

export function googleHandlers(services: Services): AccountHandlers<Routes> {
  const { app, db, now, secret, settings } = services;
  // Only the message: the error also holds the provider's tokens.
  const warn = (error: unknown): void => app.log.warn(`Google sign-in failed: ${(error as Error).message}`);

  async function reachGoogle(): Promise<Result<Provider, 'google_off' | 'google_unreachable'>> {
    if (!settings.GOOGLE_CLIENT_ID) return refuse('google_off');
    const { discoverProvider } = await import('./openid.ts');
    const provider = await discoverProvider(settings).catch(warn);
    return provider ? ok(provider) : refuse('google_unreachable');
  }

  return {
    async 'POST /api/google/start'({ caller, body: { purpose, returnTo, password }, ...line }) {
      if (!isOurApp(settings, line.request.host, returnTo)) return refuse('unknown_origin');
      if (purpose === 'link') {
        if (!caller) return refuse('unauthorized');
        const confirmed = await confirmAnyPassword(services, line, caller.id, password);
        if (!confirmed.ok) return confirmed;
      }
      const google = await reachGoogle();
      if (!google.ok) return google;
      const { url, checks } = await google.value.start(returnTo);
      const ticket: Ticket = {
        purpose,
        deviceId: caller?.deviceId,
        returnTo,
        checks,
        expiresAt: now() + TICKET_LASTS_MS,
      };
      return ok({ url, ticket: seal(secret, ticket) });
    },

    async 'POST /api/google/finish'({ caller, body }) {
      const ticket = unseal<Ticket>(secret, body.ticket);
      if (!ticket || ticket.expiresAt < now() || (ticket.deviceId && ticket.deviceId !== caller?.deviceId))
        return refuse('google_refused');
      const google = await reachGoogle();
      if (!google.ok) return google;
      const identity = await google.value.finish(ticket.returnTo, body.answer, ticket.checks).catch(warn);
      if (!identity) return refuse('google_refused');
      return transact(db, async (trx) => {
        const found = await playerFor(trx, identity, { purpose: ticket.purpose, callerId: caller?.id, now: now() });
        if (!found.ok) return found;
        const player = found.value;
        return ok({ player, token: player.id === caller?.id ? undefined : await addDevice(trx, player.id, now()) });
      });
    },

    async 'DELETE /api/account/google'({ caller, body, ...line }) {
      const confirmed = await confirmPassword(services, line, caller.id, body.password);
      if (!confirmed.ok) return confirmed;
      await db.deleteFrom('googleLinks').where('playerId', '=', caller.id).execute();
      return ok({});
    },
  };
}
