import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { fastify } from 'fastify';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/server.ts';
import { serveWebApp } from './web-app.ts';

const folder = scratchFolder();
const root = join(folder, 'web');
mkdirSync(join(root, 'assets'), { recursive: true });
for (const [name, bytes] of Object.entries({
  'index.html': 'the page',
  'assets/a b.js': 'the code',
  'assets/a b.js.gz': gzipSync('the code'),
  'assets/gone.js': '',
  '../secret.json': '{}',
}))
  writeFileSync(join(root, name), bytes);
const app = fastify();
serveWebApp(app, root);
await app.inject('/');
rmSync(join(root, 'assets/gone.js'));

test.for(['/', '/index.html', '/oddyssey/sports?embed=1.js', '/assets'])('%s is the page', async (url) => {
  expect(await app.inject(url)).toMatchObject({
    statusCode: 200,
    body: 'the page',
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' },
  });
});

test.for(['/api', '/api/nothing', '/assets/other.js', '/assets/gone.js', '/..%2fsecret.json', '/assets/A%20B.js'])(
  '%s is not found',
  async (url) => expect((await app.inject(url)).json()).toEqual({ code: 'not_found' }),
);

test.for([
  ['gzip, deflate, br', 'gzip'],
  ['gzip;q=0.5', 'gzip'],
  ['br, gzip;q=0', undefined],
  ['', undefined],
])('a browser that accepts "%s" gets %s, and need not fetch it twice', async ([accepted, encoding]) => {
  const get = (more) => app.inject({ url: '/assets/a%20b.js', headers: { 'accept-encoding': accepted, ...more } });
  const { headers, rawPayload } = await get({ 'if-none-match': '"older"' });
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers['cache-control']).toContain('immutable');
  expect(String(encoding ? gunzipSync(rawPayload) : rawPayload)).toBe('the code');
  expect(await get({ 'if-none-match': `W/${headers.etag}` })).toMatchObject({ statusCode: 304, body: '' });
});

test('a new build is served without a restart, and none gives no page', async () => {
  rmSync(root, { recursive: true });
  expect((await app.inject('/')).statusCode).toBe(404);
  mkdirSync(root);
  for (const name of ['index.html', 'new.js']) writeFileSync(join(root, name), 'newer');
  expect([(await app.inject('/')).body, (await app.inject('/new.js')).body]).toEqual(['newer', 'newer']);
});
