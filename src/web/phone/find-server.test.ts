import { expect, test } from 'vitest';
import { findServer, originsOf } from './find-server.ts';

test.each([
  ['192.168.1.20:3000', ['https://192.168.1.20:3000', 'http://192.168.1.20:3000']],
  ['１０．０．０．５：３０００', ['https://10.0.0.5:3000', 'http://10.0.0.5:3000']],
  [' Laptop.local ', ['https://laptop.local', 'http://laptop.local']],
  ['http://192.168.1.20:3000/join/ABCDEF?pass=1', ['http://192.168.1.20:3000']],
  ['deckade.example.org', ['https://deckade.example.org']],
  ['172.32.0.1', ['https://172.32.0.1']],
  ['10.0.0.1.example.org', ['https://10.0.0.1.example.org']],
  ['HTTP://deckade.example.org/', ['http://deckade.example.org']],
])('%s is tried as %j', (typed, origins) => {
  expect(originsOf(typed)).toEqual(origins);
});

test.each(['', 'my school', 'ftp://example.org', 'javascript:alert(1)', 'me@example.org', 'a'.repeat(2001)])(
  'what is no address is refused (%#)',
  async (typed) => {
    expect(await findServer(typed, false)).toMatchObject({ ok: false, code: 'not_an_address' });
  },
);

test('an encrypted page says that it cannot use a server on plain HTTP', async () => {
  expect(await findServer('http://school.test:3000', true)).toMatchObject({ ok: false, code: 'needs_https' });
});
