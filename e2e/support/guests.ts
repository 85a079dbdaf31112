import { randomUUID } from 'node:crypto';
import { expect } from './test.ts';

/** A new guest, who acts through the API until `signIn` gives them a page. */
export async function newGuest(request) {
  const session = await (await request.post('/api/guests')).json();
  async function call(method, path, data) {
    const headers = { authorization: `Bearer ${session.token}` };
    const answer = await request.fetch(`/api${path}`, { method, data, headers });
    await expect(answer).toBeOK();
    return answer.json();
  }
  const answer = { kind: 'review', deckId: 'words', direction: 'forward', rating: 3, minutesAheadOfUtc: 0 };
  const review = () => ({ ...answer, id: randomUUID(), itemId: randomUUID(), atMs: Date.now() });
  return {
    ...session.player,
    call,
    study: (cards) => call('POST', '/reviews', { entries: Array.from({ length: cards }, review) }),
    signIn: (page) =>
      page.addInitScript(
        (stored) => (localStorage['deckade.session.1'] ??= stored),
        JSON.stringify({ version: 1, ...session }),
      ),
  };
}

export async function befriend(one, other) {
  await one.call('POST', '/friends/requests', { playerId: other.id });
  await other.call('POST', '/friends/requests', { playerId: one.id });
}
