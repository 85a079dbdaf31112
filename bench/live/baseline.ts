import { io, type Socket } from 'socket.io-client';
import { range } from '#core/lists.ts';
import { costsOf, inWaves, startMeasured, type Answerer, type Costs, type Crowd } from './measured.ts';

/** Its players come in, and begin to answer at `go`. */
export async function baselineCosts({ rooms, playersInRoom, forMs }: Crowd, go: Promise<unknown>): Promise<Costs> {
  const server = await startMeasured('bench/live/baseline-server.js');
  const sockets: Socket[] = [];

  async function enter(number: number): Promise<Answerer> {
    const auth = { room: `room-${number % rooms}`, name: `Player number ${number}` };
    const socket = io(server.url, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ackTimeout: 30_000,
    });
    sockets.push(socket);
    await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
    return {
      answer: async () => Boolean(await socket.emitWithAck('answer', { option: Math.floor(Math.random() * 4) })),
    };
  }

  try {
    return await costsOf(server, forMs, () => inWaves(range(rooms * playersInRoom), enter).finally(() => go));
  } finally {
    for (const socket of sockets) socket.close();
    await server.stop();
  }
}
