import { expect, test } from 'vitest';
import { signIn, signUp } from '../accounts/testing/members.ts';
import { everyRow } from '../testing/rows.ts';
import { botRun } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { newAdmin } from './testing/admins.ts';

const server = await testServer();
const admin = await newAdmin(server);
const member = async (username) => signUp(await server.guest(), username);
const act = async (method, part, { id }, body, by = admin) =>
  (await by.call(`${method} /api/admin/accounts/:id${part}`, { params: { id }, body })).body;
const found = async (query) =>
  (await admin.call('GET /api/admin/accounts', { query })).body.accounts.map(({ id }) => id);
const report = (by, { id }, reason, note = '') =>
  by.call('PUT /api/player-reports/:id', { params: { id }, body: { reason, note } });
const queue = async () => (await admin.call('GET /api/admin/reports')).body.players;

test('an account is found by a part of its alias without accents, or of its username', async () => {
  const [phuc, guest] = [await member('Tran.Teacher'), await server.guest()];
  await act('PUT', '/alias', phuc, { alias: 'Hồng Phúc' });
  await act('PUT', '/alias', guest, { alias: 'Phuc 100%' });
  expect((await found({ name: 'PHUC' })).toSorted()).toEqual([phuc.id, guest.id].toSorted());
  expect(await found({ name: 'phuc', among: 'members' })).toEqual([phuc.id]);
  expect(await found({ name: 'n.teach' })).toEqual([phuc.id]);
  expect(await found({ name: '%' })).toEqual([guest.id]);
  expect(await found({ name: "' or 1=1 --" })).toEqual([]);
  expect(await found({ among: 'admins' })).toEqual([admin.id]);
});

test('the details count what a player has, and hold no secret', async () => {
  const mai = await member('Mai details');
  await mai.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
  await mai.call('PUT /api/documents', { body: { kind: 'deck', key: 'a', basedOn: 0, body: {} } });
  const at = server.now();
  expect(await act('GET', '', mai)).toEqual({
    id: mai.id,
    alias: mai.alias,
    role: 'member',
    username: 'Mai details',
    suspension: null,
    hasGoogle: false,
    createdAt: at,
    lastRunAt: at,
    runs: 1,
    decks: 1,
    friends: 0,
    devices: 1,
    reports: 0,
  });
  expect(await act('GET', '', { id: 'nobody' })).toEqual({ code: 'not_found' });
});

test('a new alias is checked like any other, and a reset makes one up', async () => {
  const guest = await server.guest();
  expect((await act('PUT', '/alias', guest, { alias: ' ' })).code).toBe('name_empty');
  await act('PUT', '/alias', guest, { alias: '<b>Mai</b>' });
  expect((await guest.call('GET /api/me')).body.alias).toBe('<b>Mai</b>');
  await act('PUT', '/alias', guest, {});
  expect((await guest.call('GET /api/me')).body.alias).toMatch(/^\w+ \w+ \d\d$/);
});

test('the role goes to members alone, and is never taken from the last admin', async () => {
  const mai = await member();
  expect((await act('PUT', '/role', await server.guest(), { role: 'admin' })).code).toBe('is_guest');
  expect((await act('PUT', '/role', admin, { role: 'member' })).code).toBe('last_admin');
  expect((await act('PUT', '/suspension', admin, { reason: '' })).code).toBe('is_admin');
  expect((await act('DELETE', '', admin, { alias: admin.alias })).code).toBe('is_admin');

  await act('PUT', '/role', mai, { role: 'admin' });
  await Promise.all([
    act('PUT', '/role', mai, { role: 'member' }),
    act('PUT', '/role', admin, { role: 'member' }, mai),
  ]);
  const statuses = [(await admin.call('GET /api/admin')).status, (await mai.call('GET /api/admin')).status];
  expect(statuses.toSorted()).toEqual([200, 403]);
  await act('PUT', '/role', admin, { role: 'admin' }, mai);
  await act('PUT', '/role', mai, { role: 'member' });
});

test('a recovery code lets someone back in, and replaces their old one', async () => {
  const mai = await member();
  const recover = (recoveryCode) =>
    server.call('POST /api/sessions/recovery', {
      body: { username: mai.username, recoveryCode, newPassword: 'green ferry 17' },
    });
  const { recoveryCode } = await act('POST', '/recovery-code', mai);
  expect((await recover(mai.recoveryCode)).status).toBe(403);
  expect((await recover(recoveryCode)).status).toBe(200);
  expect((await signIn(server, mai.username, 'green ferry 17')).status).toBe(200);
  expect((await act('POST', '/recovery-code', await server.guest())).code).toBe('no_password');
});

test("deleting needs the player's alias, and leaves nothing of them", async () => {
  const mai = await member();
  await mai.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
  await server.sweeps.runAll('every five seconds');
  expect((await act('DELETE', '', mai, { alias: 'someone else' })).code).toBe('wrong_alias');
  expect((await mai.call('GET /api/me')).status).toBe(200);
  expect(await act('DELETE', '', mai, { alias: mai.alias })).toEqual({});
  expect((await everyRow(server.db)).filter((row) => row.includes(mai.id))).toEqual([]);
});

test('reports are grouped by player, stay text, and a dismissal spares one that came later', async () => {
  const [ann, bob, rude, other] = [await member(), await member(), await member(), await member()];
  const note = `<img src=x onerror=alert(1)>'); drop table players; --`;
  await report(ann, other, 'cheating');
  await report(ann, rude, 'name', note);
  const upTo = server.now();
  server.clock.now += 1000;
  await report(bob, rude, 'bullying');
  expect((await admin.call('GET /api/admin')).body.reports).toBe(2);
  expect(await queue()).toMatchObject([
    {
      account: { id: rude.id },
      count: 2,
      reports: [
        { by: { id: bob.id }, reason: 'bullying' },
        { by: { alias: ann.alias }, alias: rude.alias, reason: 'name', note },
      ],
    },
    { account: { id: other.id }, count: 1 },
  ]);

  for (const { id } of [rude, other])
    await admin.call('DELETE /api/admin/reports/:id', { params: { id }, body: { upTo } });
  expect(await queue()).toMatchObject([{ account: { id: rude.id }, count: 1, reports: [{ reason: 'bullying' }] }]);
});
