import { setRole } from '../../accounts/admins.ts';
import { signUp } from '../../accounts/testing/members.ts';

/** The device of a new admin. */
export async function newAdmin(server) {
  const member = await signUp(await server.guest());
  await setRole(server.db, member.username, 'admin');
  return { ...member, role: 'admin' };
}
