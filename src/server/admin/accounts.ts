import type { Me } from '#api/players.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { resetRecoveryCode } from '../accounts/admins.ts';
import { deleteLeftBlobs, deletePlayer } from '../accounts/leaving.ts';
import { loginOf } from '../accounts/logins.ts';
import { afterCommit, transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { tell } from '../news/tell.ts';
import { madeUpAlias, setAlias } from '../players/aliases.ts';
import { lockPlayer } from '../players/lock.ts';
import { checkName } from '../players/names.ts';
import { isSuspended } from '../players/suspended.ts';
import { detailsOf, findAccounts } from './directory.ts';
import type { AdminHandlers } from './handlers.ts';
import { restore, suspend } from './suspension.ts';

/** It locks them all, so that two admins cannot each take the other's role at once. */
async function lockAdmins(trx: Trx): Promise<string[]> {
  const admins = await trx
    .updateTable('players')
    .set({ role: 'admin' })
    .where('role', '=', 'admin')
    .returning('id')
    .execute();
  return admins.map(({ id }) => id);
}

export function accountHandlers(services: Services): AdminHandlers<'accounts'> {
  const { db, bus } = services;

  /** Works on a locked player. The news makes their open devices ask what has changed. */
  const change = <Answer extends Result<unknown>>(id: string, work: (trx: Trx, player: Me) => Promise<Answer>) =>
    transact(db, async (trx) => {
      const player = await lockPlayer(trx, id);
      if (!player) return refuse('not_found');
      afterCommit(trx, () => tell(bus, id, { type: 'changed' }));
      return work(trx, player);
    });

  return {
    'GET /api/admin/accounts': async ({ query }) => ok(await findAccounts(db, query)),

    async 'GET /api/admin/accounts/:id'({ params }) {
      const details = await detailsOf(db, params.id);
      return details ? ok(details) : refuse('not_found');
    },

    'PUT /api/admin/accounts/:id/alias': ({ params: { id }, body }) =>
      change(id, async (trx) => {
        const alias = body.alias === undefined ? ok(madeUpAlias()) : checkName(body.alias);
        if (!alias.ok) return alias;
        await setAlias(trx, id, alias.value);
        return ok({ id, alias: alias.value });
      }),

    'PUT /api/admin/accounts/:id/role': ({ params: { id }, body: { role } }) =>
      transact(db, async (trx) => {
        const admins = await lockAdmins(trx);
        const player = await lockPlayer(trx, id);
        if (!player) return refuse('not_found');
        if (player.role === 'guest') return refuse('is_guest');
        if (role === 'admin' && (await isSuspended(trx, id))) return refuse('is_suspended');
        if (role === 'member' && admins.every((adminId) => adminId === id)) return refuse('last_admin');
        await trx.updateTable('players').set({ role }).where('id', '=', id).execute();
        return ok({});
      }),

    'PUT /api/admin/accounts/:id/suspension': ({ params: { id }, body }) =>
      change(id, async (trx, { role }) => {
        if (role === 'admin') return refuse('is_admin');
        await suspend(trx, id, body.reason.trim(), services.now());
        return ok({});
      }),

    'DELETE /api/admin/accounts/:id/suspension': ({ params: { id } }) =>
      change(id, async (trx) => {
        if (await isSuspended(trx, id)) await restore(trx, id, services.now());
        return ok({});
      }),

    async 'POST /api/admin/accounts/:id/recovery-code'({ params }) {
      const login = await loginOf(db, params.id);
      if (!login) return refuse('no_password');
      const code = await resetRecoveryCode(db, login.username);
      return code.ok ? ok({ recoveryCode: code.value }) : code;
    },

    async 'DELETE /api/admin/accounts/:id'({ params: { id }, body }) {
      const deleted = await change(id, async (trx, { role, alias }) => {
        if (role === 'admin') return refuse('is_admin');
        if (body.alias.normalize('NFC').trim() !== alias) return refuse('wrong_alias');
        await deletePlayer(services, trx, id);
        return ok({});
      });
      if (deleted.ok) await deleteLeftBlobs(services);
      return deleted;
    },
  };
}
