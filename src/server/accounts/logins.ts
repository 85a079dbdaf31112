import type { Me } from '#api/players.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { afterCommit, type Database, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { hangUp, tell } from '../news/tell.ts';
import { lockPlayer } from '../players/lock.ts';
import { matchesSecret, usernameKeyOf } from './secrets.ts';
import type { AccountTables } from './tables.ts';
import { throttled, type Line } from './throttle.ts';

export type Login = AccountTables['logins'];
type Unconfirmed = 'wrong_password' | 'too_many_tries';

export function loginOf(db: Database, playerId: string): Promise<Login | undefined> {
  return db.selectFrom('logins').selectAll().where('playerId', '=', playerId).executeTakeFirst();
}

export function loginNamed(db: Database, username: string): Promise<Login | undefined> {
  return db.selectFrom('logins').selectAll().where('usernameKey', '=', usernameKeyOf(username)).executeTakeFirst();
}

/** Locks the account, unless one of its secrets was replaced while it was being checked. */
export async function lockIfUnchanged(trx: Trx, checked: Login): Promise<Me | undefined> {
  const player = await lockPlayer(trx, checked.playerId);
  const login = await loginOf(trx, checked.playerId);
  const isSame = login?.passwordHash === checked.passwordHash && login.recoveryHash === checked.recoveryHash;
  return isSame ? player : undefined;
}

/** False if the name is taken. */
export async function addLogin(trx: Trx, login: Omit<Login, 'usernameKey'>): Promise<boolean> {
  const added = await trx
    .insertInto('logins')
    .values({ ...login, usernameKey: usernameKeyOf(login.username) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('playerId')
    .executeTakeFirst();
  return Boolean(added);
}

export async function changeLogin(db: Database, playerId: string, change: Partial<Login>): Promise<void> {
  await db.updateTable('logins').set(change).where('playerId', '=', playerId).execute();
}

export async function makeMember(trx: Trx, player: Me): Promise<Me> {
  if (player.role !== 'guest') return player;
  await trx.updateTable('players').set({ role: 'member' }).where('id', '=', player.id).execute();
  return { ...player, role: 'member' };
}

/** The news makes each open device ask, and so find out at once. */
export async function signOutDevices({ bus }: Services, trx: Trx, playerId: string, exceptId = ''): Promise<void> {
  const gone = await trx
    .deleteFrom('devices')
    .where('playerId', '=', playerId)
    .where('id', '!=', exceptId)
    .returning('id')
    .execute();
  afterCommit(trx, () => {
    tell(bus, playerId, { type: 'changed' }, exceptId);
    for (const { id } of gone) hangUp(bus, id);
  });
}

/** A signed-in device may have been left unattended, so a grave step asks for the password, if there is one. */
export async function confirmAnyPassword(
  services: Services,
  line: Line,
  playerId: string,
  password = '',
): Promise<Result<Login | undefined, Unconfirmed>> {
  const login = await loginOf(services.db, playerId);
  if (!login) return ok(undefined);
  const guess = (): Promise<boolean> => matchesSecret('password', password, login.passwordHash);
  const isRight = await throttled(services, line, `confirm/${playerId}`, guess);
  if (!isRight.ok) return isRight;
  return isRight.value ? ok(login) : refuse('wrong_password');
}

export async function confirmPassword(
  ...given: Parameters<typeof confirmAnyPassword>
): Promise<Result<Login, Unconfirmed | 'no_password'>> {
  const login = await confirmAnyPassword(...given);
  if (!login.ok) return login;
  return login.value ? ok(login.value) : refuse('no_password');
}
