import { ok, refuse } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { lockPlayer } from '../players/lock.ts';
import { checkName } from '../players/names.ts';
import type { AccountHandlers } from './handlers.ts';
import {
  addLogin,
  changeLogin,
  confirmPassword,
  lockIfUnchanged,
  loginOf,
  makeMember,
  signOutDevices,
} from './logins.ts';
import { checkPassword, hashSecret, newRecoveryCode } from './secrets.ts';

type Routes = 'POST /api/account' | 'PUT /api/account/password' | 'POST /api/account/recovery-code';

/** Signing up, and replacing a secret while signed in. */
export function passwordHandlers(services: Services): AccountHandlers<Routes> {
  const { db } = services;
  return {
    async 'POST /api/account'({ caller, body }) {
      const name = checkName(body.username);
      if (!name.ok) return name;
      const password = checkPassword(body.password, name.value);
      if (!password.ok) return password;
      const [passwordHash, { recoveryCode, recoveryHash }] = await Promise.all([
        hashSecret('password', password.value),
        newRecoveryCode(),
      ]);
      return transact(db, async (trx) => {
        const player = await lockPlayer(trx, caller.id);
        if (!player) return refuse('unauthorized');
        if (await loginOf(trx, player.id)) return refuse('already_signed_up');
        if (!(await addLogin(trx, { playerId: player.id, username: name.value, passwordHash, recoveryHash })))
          return refuse('username_taken');
        return ok({ player: await makeMember(trx, player), recoveryCode });
      });
    },

    async 'PUT /api/account/password'({ caller, body, ...line }) {
      const login = await confirmPassword(services, line, caller.id, body.password);
      if (!login.ok) return login;
      const password = checkPassword(body.newPassword, login.value.username);
      if (!password.ok) return password;
      const passwordHash = await hashSecret('password', password.value);
      return transact(db, async (trx) => {
        if (!(await lockIfUnchanged(trx, login.value))) return refuse('wrong_password');
        await changeLogin(trx, caller.id, { passwordHash });
        await signOutDevices(services, trx, caller.id, caller.deviceId);
        return ok({});
      });
    },

    async 'POST /api/account/recovery-code'({ caller, body, ...line }) {
      const login = await confirmPassword(services, line, caller.id, body.password);
      if (!login.ok) return login;
      const { recoveryCode, recoveryHash } = await newRecoveryCode();
      return transact(db, async (trx) => {
        if (!(await lockIfUnchanged(trx, login.value))) return refuse('wrong_password');
        await changeLogin(trx, caller.id, { recoveryHash });
        return ok({ recoveryCode });
      });
    },
  };
}
