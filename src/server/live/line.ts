import type { Duplex } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';

/** A client that reads nothing is dropped, and catches up when it comes back. */
const MOST_UNSENT_BYTES = 1_000_000;
const WHOLE_TEXT = 0x81;
/** A frame's length byte holds up to 125. After this value the length follows in two bytes. */
const TWO_BYTE_LENGTH = 126;

/** A WebSocket with the connection under it. */
export interface Line {
  socket: WebSocket;
  stream: Duplex;
}

/**
 * `ws` queues a frame's head and its text apart, which costs more than the system call. So a message of the usual
 * size is framed here. That keeps the order only while `ws` compresses nothing, and so never holds a frame back.
 */
export function sendText({ socket, stream }: Line, text: string): void {
  if (stream.writableLength > MOST_UNSENT_BYTES) return socket.terminate();
  const bytes = Buffer.byteLength(text);
  if (bytes < TWO_BYTE_LENGTH || bytes > 0xffff || socket.readyState !== socket.OPEN) return socket.send(text);
  const frame = Buffer.allocUnsafe(4 + bytes);
  frame[0] = WHOLE_TEXT;
  frame[1] = TWO_BYTE_LENGTH;
  frame.writeUInt16BE(bytes, 2);
  frame.write(text, 4);
  stream.write(frame);
}
