import { randomInt } from 'node:crypto';
import { deckade } from './command.ts';
import { expect } from './test.ts';

/** Signs the page in as a new admin, before it opens anything. Gives their `token` and `player`. */
export async function becomeAdmin(page, data = process.env.E2E_DATA) {
  const { token } = await (await page.request.post('/api/guests')).json();
  const username = `teacher ${randomInt(1e9)}`;
  const headers = { authorization: `Bearer ${token}` };
  const signedUp = await page.request.post('/api/account', { headers, data: { username, password: 'purple tram 42' } });
  expect(await deckade(['admin', 'add', username, '--data', data])).toMatchObject({ status: 0 });
  const session = { token, player: { ...(await signedUp.json()).player, role: 'admin' } };
  await page.addInitScript(
    (stored) => (localStorage['deckade.session.1'] ??= stored),
    JSON.stringify({ version: 1, ...session }),
  );
  return session;
}
