import { accountRoutes } from '#api/accounts.ts';
import { ok } from '#core/result.ts';
import type { Feature } from '../feature.ts';
import { setAlias } from '../players/aliases.ts';
import { checkName } from '../players/names.ts';
import { downloadHandlers } from './download.ts';
import { googleHandlers } from './google.ts';
import { leavingHandlers } from './leaving.ts';
import { loginOf } from './logins.ts';
import { passwordHandlers } from './passwords.ts';
import { sessionHandlers } from './sessions.ts';

export const accounts: Feature = async (services) => {
  const { db, now, serve, sweep } = services;
  serve(accountRoutes, {
    async 'GET /api/account'({ caller }) {
      const link = await db.selectFrom('googleLinks').selectAll().where('playerId', '=', caller.id).executeTakeFirst();
      return ok({ player: caller, username: (await loginOf(db, caller.id))?.username, google: Boolean(link) });
    },

    async 'PUT /api/account/alias'({ caller, body }) {
      const name = checkName(body.alias);
      if (!name.ok) return name;
      const alias = name.value;
      await setAlias(db, caller.id, alias);
      return ok({ ...caller, alias });
    },

    ...passwordHandlers(services),
    ...sessionHandlers(services),
    ...googleHandlers(services),
    ...leavingHandlers(services),
    ...(await downloadHandlers(services)),
  });

  sweep('hourly', async () => void (await db.deleteFrom('failedTries').where('forgetAt', '<=', now()).execute()));
};
