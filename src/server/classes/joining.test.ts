import { describe, expect, test } from 'vitest';
import { isCode, lettersIn, passOf } from '#api/class-room.ts';
import { isWorkDone } from '#api/knock-work.ts';
import { range } from '#core/lists.ts';
import { randomId } from '../ids.ts';
import { enter } from '../live/testing/rooms.ts';
import { testServer } from '../testing/server.ts';
import { addressesForPupils } from './addresses.ts';
import { addressKey } from './codes.ts';
import { testClass } from './testing/classes.ts';

const server = await testServer();
const namesIn = async ({ host }) => (await host('report')).body.pupils.map(({ name }) => name);
const codeOf = async (answer) => (await answer).body.code;

test('opening and joining are safe to repeat, and the host finds the class in their list', async () => {
  const made = await testClass(server);
  const { id, key, code, owner } = made;
  expect((await owner.call('POST /api/classes', { body: made.asked })).body).toEqual({ id, key });
  const device = randomId();
  const [first, again] = await Promise.all([made.join('Mai', device), made.join('Mai', device)]);
  expect(again.token).toBe(first.token);
  expect((await made.knock('find', { device })).body.token).toBe(first.token);
  expect((await owner.call('GET /api/classes')).body.classes).toMatchObject([{ id, key, code, pupils: 1 }]);
  expect(isCode(lettersIn(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`))).toBe(true);
});

test('rude names are refused, ordinary ones are not, and two alike are told apart', async () => {
  const made = await testClass(server);
  const long = 'Wolfeschlegelsteinhausen';
  for (const name of ['Cassandra', 'Dickson', 'Phúc', 'phuc', 'Phúc', long, long]) await made.join(name);
  expect(await codeOf(made.knock('join', { name: 'fuck' }))).toBe('name_rude');
  await made.host('seat', { seat: 2, name: 'cassandra' });
  await made.host('change', { namesAreGiven: true });
  await made.join('Typed');
  expect(await namesIn(made)).toEqual([
    'Cassandra',
    'cassandra 2',
    'Phúc',
    'phuc 2',
    'Phúc 3',
    long,
    'Wolfeschlegelsteinhaus 2',
    expect.stringMatching(/^\w+ \w+ \d\d$/),
  ]);
});

test('a lock keeps out newcomers, a removal nobody, and a ban everyone on that device', async () => {
  const made = await testClass(server);
  const { device, token } = await made.join('Mai');
  await made.host('change', { locked: true });
  expect(await codeOf(made.knock('join', { name: 'Late' }))).toBe('locked');
  expect((await made.knock('find', { device })).body.token).toBe(token);
  await made.host('change', { locked: false });
  await made.host('seat', { seat: 1, status: 'removed' });
  expect((await made.knock('find', { device })).body.token).toBeUndefined();
  await made.join('Mai Anh', device);
  await made.host('seat', { seat: 1, status: 'banned' });
  for (const person of [1, 2]) expect(await codeOf(made.knock('join', { name: 'Bo', device, person }))).toBe('banned');
  expect((await made.host('view')).body.banned).toEqual([{ seat: 1, name: 'Mai Anh' }]);
  await made.host('seat', { seat: 1, status: 'removed' });
  expect((await made.join('Mai', device)).token).toBe(token);
});

test('a seat moves to another device once, and replaces a seat taken there meanwhile', async () => {
  const made = await testClass(server);
  const old = await enter(await server.listen(), (await made.join('Mai')).token);
  const { device } = await made.join('Mai again');
  const { code } = (await made.host('move', { seat: 1 })).body;
  const moved = (await made.knock('find', { code, device })).body;
  expect(moved.code).toBe(made.code);
  expect(await old.closed).toBe(4409);
  expect((await made.knock('find', { code, device })).body.token).toBe(moved.token);
  expect(await codeOf(made.knock('find', { code }))).toBe('no_such_code');
  expect((await enter(await server.listen(), moved.token)).room.seat).toMatchObject({ number: 1, name: 'Mai' });
  expect(await namesIn(made)).toEqual(['Mai']);
});

test('teams stay even as pupils arrive', async () => {
  const made = await testClass(server);
  for (const name of 'ABC') await made.join(name);
  await made.host('change', { teams: 2 });
  await made.join('D');
  expect((await made.host('report')).body.pupils.map(({ team }) => team)).toEqual([1, 2, 1, 2]);
  expect(await codeOf(made.host('seat', { seat: 1, team: 3 }))).toBe('invalid');
});

describe('wrong codes', () => {
  const statusesOf = async (answers) => new Set((await Promise.all(answers)).map(({ status }) => status));

  test('hold up the device that guesses, while 35 classmates get in from its address', async () => {
    const made = await testClass(server);
    const school = { remoteAddress: '203.0.113.7' };
    const guess = { device: randomId(), code: 'AAAAAA' };
    for (const _ of range(10)) expect(await codeOf(made.knock('find', guess, school))).toBe('no_such_code');
    const guesses = range(35).map(() => made.knock('find', guess, school));
    const joins = range(35).map((number) => made.knock('join', { name: `Pupil ${number}` }, school));
    expect([await statusesOf(guesses), await statusesOf(joins)]).toEqual([new Set([429]), new Set([200])]);
    expect(await namesIn(made)).toHaveLength(35);
    const right = { ...guess, code: made.code };
    expect((await made.knock('find', right, school)).headers['retry-after']).toBe('60');
    server.clock.now += 60_000;
    expect((await made.knock('find', right, school)).status).toBe(200);
  });

  test("from ever new devices hide other classes, but not the school's own", async () => {
    const [own, other] = [await testClass(server), await testClass(server)];
    const school = { remoteAddress: '203.0.113.8' };
    await server.call('POST /api/classes/host/view', { body: { key: own.key }, ...school });
    for (const _ of range(300)) await own.knock('find', { code: 'AAAAAA' }, school);
    expect(await codeOf(other.knock('find', { code: 'AAAAAA' }, school))).toBe('too_many_tries');
    expect(await codeOf(other.knock('find', {}, school))).toBe('too_many_tries');
    const joins = range(35).map((number) => own.knock('join', { name: `Pupil ${number}` }, school));
    expect(await statusesOf(joins)).toEqual(new Set([200]));
    expect((await other.knock('join', { name: 'By link', pass: passOf(other.id) }, school)).status).toBe(200);
    expect((await other.knock('find', {}, school)).status).toBe(200);
  }, 60_000);

  test('make each further code cost work, with which any class still opens to its typed code', async () => {
    const [made, other] = [await testClass(server), await testClass(server)];
    const school = { remoteAddress: '203.0.113.10' };
    const key = addressKey(server, school.remoteAddress);
    const tries = { key, count: 300, forgetAt: server.now() + 60_000 };
    await server.db.insertInto('failedTries').values(tries).execute();
    const { body: refusal } = await made.knock('find', {}, school);
    expect((await made.knock('find', { code: 'AAAAAA' }, school)).body).toEqual(refusal);
    function withWork(code, isDone = true) {
      let work = 0;
      while (isWorkDone(refusal.detail, code, work) !== isDone) work++;
      return { code, work };
    }
    expect(await codeOf(made.knock('find', withWork(made.code, false), school))).toBe('too_many_tries');
    expect((await made.knock('find', withWork(made.code), school)).status).toBe(200);
    expect((await made.knock('join', { name: 'Classmate' }, school)).status).toBe(200);

    const wrong = withWork('AAAAAA');
    for (const _ of range(3)) expect(await codeOf(made.knock('find', wrong, school))).toBe('no_such_code');
    const counted = server.db.selectFrom('failedTries').select('count').where('key', '=', key);
    expect(await counted.execute()).toEqual([{ count: 301 }]);
    await server.db.updateTable('failedTries').set({ count: 3000 }).where('key', '=', key).execute();
    expect((await other.knock('find', withWork(other.code), school)).body).toEqual({ code: 'too_many_tries' });
    expect((await made.knock('find', {}, school)).status).toBe(200);
  });
});

test('a device that asks without end is held up alone, and not its school', async () => {
  const made = await testClass(server);
  const school = { remoteAddress: '203.0.113.9' };
  const stuck = { device: randomId() };
  for (const _ of range(120)) expect((await made.knock('find', stuck, school)).status).toBe(200);
  expect(await codeOf(made.knock('find', stuck, school))).toBe('rate_limited');
  const { status, headers } = await made.knock('find', {}, school);
  expect([status, Number(headers['x-ratelimit-remaining'])]).toEqual([200, 119]);
});

test('the address for pupils is never localhost', () => {
  const networks = ['127.0.0.1', '172.17.0.1', '169.254.3.3', '192.168.1.20'].map((address) => ({
    address,
    family: 'IPv4',
    internal: address === '127.0.0.1',
  }));
  const laptop = { origin: 'http://localhost:4000', listening: { address: '::', port: 4000 }, networks };
  const lan = ['http://192.168.1.20:4000', 'http://172.17.0.1:4000'];
  expect(addressesForPupils(laptop)).toEqual(lan);
  expect(addressesForPupils({ ...laptop, origin: 'http://[::1]:4000', publicUrl: 'http://127.0.0.1' })).toEqual(lan);
  expect(addressesForPupils({ ...laptop, origin: 'http://room12:4000' })).toEqual(['http://room12:4000']);
  expect(addressesForPupils({ ...laptop, origin: 'http://room12', publicUrl: 'https://a.example' })).toEqual([
    'https://a.example',
  ]);
  expect(addressesForPupils({ ...laptop, listening: { address: '127.0.0.1', port: 4000 } })).toEqual([]);
});
