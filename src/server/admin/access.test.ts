import { describe, expect, test } from 'vitest';
import { signUp } from '../accounts/testing/members.ts';
import { describedRoutes } from '../testing/routes.ts';
import { testServer } from '../testing/server.ts';
import { newAdmin } from './testing/admins.ts';

const modules = import.meta.glob(['../../api/*.ts', '!**/*.test.ts'], { eager: true });
const declared = Object.values(modules)
  .flatMap((module) => Object.entries(module).filter(([name]) => name.endsWith('Routes')))
  .flatMap(([, routes]) => Object.entries(routes));
const adminRoutes = declared.filter(([, { access }]) => access === 'admin').map(([name]) => name);

const server = await testServer();
const [guest, member, admin] = [await server.guest(), await signUp(await server.guest()), await newAdmin(server)];

test('every route that is served under /api/admin asks for the role', async () => {
  const served = Object.keys(await describedRoutes(server)).filter((name) => name.includes(' /api/admin'));
  expect(served).toContain('DELETE /api/admin/accounts/:id');
  expect(adminRoutes).toEqual(expect.arrayContaining(served));
});

describe.for(adminRoutes)('%s', (name) => {
  test('is shut to a visitor, a guest and a member', async () => {
    expect(await server.call(name)).toMatchObject({ status: 401, body: { code: 'unauthorized' } });
    for (const player of [guest, member])
      expect(await player.call(name)).toMatchObject({ status: 403, body: { code: 'forbidden' } });
  });

  test('opens to an admin over plain HTTP on loopback alone', async () => {
    const fromAfar = { remoteAddress: '192.0.2.7', headers: { 'x-forwarded-proto': 'https' } };
    expect((await admin.call(name, fromAfar)).body).toEqual({ code: 'forbidden', detail: 'needs_https' });
    expect([401, 403, 500]).not.toContain((await admin.call(name)).status);
  });
});
