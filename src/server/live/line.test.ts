import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { sendText } from './line.ts';

async function openLine() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const heard = [];
  client.on('message', (data, isBinary) => heard.push(isBinary ? data : String(data)));
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  return { line: { socket, stream: request.socket }, client, heard };
}

test('texts on either side of each length that a frame can state arrive whole and in order', async () => {
  const { line, client, heard } = await openLine();
  const texts = [0, 125, 126, 1, 65_535, 65_536, 300].map((length) => 'a'.repeat(length));
  texts.push('語'.repeat(42), '語'.repeat(21_846), 'Phúc 🎉'.repeat(30));
  for (const text of texts) sendText(line, text);
  line.socket.close(1000);
  sendText(line, 'after the goodbye'.repeat(10));
  expect((await once(client, 'close'))[0]).toBe(1000);
  expect(heard).toEqual(texts);
});

test('a client that reads nothing is dropped', async () => {
  const { line, client } = await openLine();
  client.pause();
  const closed = once(line.socket, 'close');
  for (let count = 0; count < 1000; count++) sendText(line, 'a'.repeat(60_000));
  expect((await closed)[0]).toBe(1006);
});
