import { expect, test } from 'vitest';
import { range } from '#core/lists.ts';
import { testServer } from '../testing/server.ts';

const ALLOWED = 'https://play.example.org';
const [PROXY, SCHOOL, HOME] = ['10.0.0.1', '203.0.113.5', '203.0.113.6'];
const usual = await testServer();
const EMBED_ORIGINS = 'https://school.example.org http://localhost:8000';
const told = await testServer(
  { TRUST_PROXY: '10.0.0.0/8,::1,loopback', CORS_ORIGINS: ALLOWED, EMBED_ORIGINS },
  usual.place,
);

test.for(['GET /api/health', 'GET /api/me', 'GET /nowhere'])('%s has the security headers', async (name) => {
  const { headers } = await usual.call(name);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'x-frame-options': 'DENY',
  });
  const policy = headers['content-security-policy'];
  expect(policy.split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "script-src 'self' 'wasm-unsafe-eval'",
      "object-src 'none'",
      "base-uri 'none'",
    ]),
  );
  expect(policy).not.toMatch(/'unsafe-|\*|upgrade-insecure/);
});

async function framing(server, url) {
  const { headers } = await server.app.inject({ url });
  return [/frame-ancestors ([^;]*)/.exec(headers['content-security-policy'])[1], headers['x-frame-options']];
}

test.for(['/oddyssey?embed=1', '/this-or-that/electrical/1?from=wiki&embed=1', '/whenabouts/?embed=1&from=wiki'])(
  'the listed origins may frame %s, and without a list nobody may',
  async (url) => {
    expect(await framing(told, url)).toEqual(['https://school.example.org http://localhost:8000', undefined]);
    expect(await framing(usual, url)).toEqual(["'none'", 'DENY']);
  },
);

test.for([
  '/oddyssey',
  '/oddyssey?embed=10',
  '/oddyssey?noembed=1',
  '/?embed=1',
  '/account?embed=1',
  '/account?from=/oddyssey?embed=1',
  '/admin/oddyssey?embed=1',
  '/api/me?embed=1',
])('nobody may frame %s', async (url) => {
  expect(await framing(told, url)).toEqual(["'none'", 'DENY']);
});

test('only the listed origins may read answers, refusals included', async () => {
  const allowed = async (server, name, origin) =>
    (await server.call(name, { headers: { origin, 'access-control-request-method': 'PUT' } })).headers[
      'access-control-allow-origin'
    ];
  for (const name of ['OPTIONS /api/documents', 'GET /api/health', 'GET /api/me']) {
    expect(await allowed(told, name, ALLOWED)).toBe(ALLOWED);
    expect(await allowed(told, name, `${ALLOWED}.test`)).toBeUndefined();
    expect(await allowed(usual, name, ALLOWED)).toBeUndefined();
  }
});

test('a forwarded address is believed only from a proxy that the settings name', async () => {
  /** Whether two requests that claim different addresses are counted together. */
  async function countedAsOne(server, remoteAddress) {
    const left = async (claimed) =>
      (await server.call('GET /api/server', { remoteAddress, headers: { 'x-forwarded-for': claimed } })).headers[
        'x-ratelimit-remaining'
      ];
    return (await left('198.51.100.1')) !== (await left('198.51.100.2'));
  }
  expect(await countedAsOne(usual, PROXY)).toBe(true);
  expect(await countedAsOne(usual, '127.0.0.1')).toBe(true);
  expect(await countedAsOne(told, HOME)).toBe(true);
  expect(await countedAsOne(told, PROXY)).toBe(false);
});

test('35 guests from one address all get in, and one who floods is limited alone', async () => {
  const answers = await Promise.all(range(35).map(() => usual.call('POST /api/guests', { remoteAddress: SCHOOL })));
  expect(answers.map(({ status }) => status)).toEqual(Array(35).fill(200));
  const [flooder, ...others] = answers.map(({ body }) => usual.deviceOf(body));
  const ask = (device, remoteAddress = SCHOOL) => device.call('GET /api/me', { remoteAddress });

  const flood = await Promise.all(range(121).map(() => ask(flooder)));
  expect(flood.filter(({ status }) => status === 200)).toHaveLength(120);
  const refused = await ask(flooder, HOME);
  expect(refused).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
  expect(range(61).slice(1)).toContain(Number(refused.headers['retry-after']));
  for (const device of others) expect((await ask(device)).status).toBe(200);
});

test.for([
  ['JSON that is cut off', { body: '{"kind":', headers: { 'content-type': 'application/json' } }, 400, 'invalid'],
  ['another type of body', { body: 'a=1', headers: { 'content-type': 'text/csv' } }, 400, 'invalid'],
  ['a missing field', { body: {} }, 400, 'invalid'],
  ['an oversized body', { body: { body: 'x'.repeat(2_100_000) } }, 413, 'too_large'],
])('%s gets a coded refusal', async ([, input, status, code]) => {
  const answer = await (await usual.guest()).call('PUT /api/documents', input);
  expect(answer).toMatchObject({ status, body: { code }, headers: { 'cache-control': 'no-store' } });
});
