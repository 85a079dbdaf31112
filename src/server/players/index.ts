import { isMadeUp } from '#api/made-up-alias.ts';
import { playerRoutes } from '#api/players.ts';
import { ok } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Feature } from '../feature.ts';
import { addGuest } from './add-guest.ts';
import { addDevice } from './devices.ts';

export const players: Feature = ({ db, now, serve }) =>
  serve(playerRoutes, {
    'POST /api/guests': ({ query: { alias } }) =>
      transact(db, async (trx) => {
        const player = await addGuest(trx, now(), alias && isMadeUp(alias) ? alias : undefined);
        return ok({ token: await addDevice(trx, player.id, now()), player });
      }),

    'GET /api/me': ({ caller }) => ok(caller),
  });
