import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { POSTGRES_URL, testServer } from '../testing/server.ts';
import { doze } from './doze.ts';

/** How many turns other work gets during a wait. */
async function turnsDuring(isIdle) {
  let turns = 0;
  let next = setImmediate(function turn() {
    turns++;
    next = setImmediate(turn);
  });
  await new Promise((resolve) => doze(resolve, 200, () => isIdle));
  clearImmediate(next);
  return turns;
}

test('an idle process sleeps through the wait, and a busy one goes on with its work', async () => {
  expect(await turnsDuring(true)).toBe(2);
  expect(await turnsDuring(false)).toBeGreaterThan(2);
});

test('a server is not idle while a request is open, and never on PostgreSQL', async () => {
  const server = await testServer();
  const { port } = new URL(await server.listen());
  const idleBecomes = (isIdle) => vi.waitFor(() => expect(server.isIdle()).toBe(isIdle), 10_000);
  await idleBecomes(!POSTGRES_URL);
  const socket = connect(port, '127.0.0.1');
  const arrived = once(server.app.server, 'request');
  socket.write('POST /api/guests HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{');
  await arrived;
  expect(server.isIdle()).toBe(false);
  socket.destroy();
  await idleBecomes(!POSTGRES_URL);
});
