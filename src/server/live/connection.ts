import type { WebSocket } from '@fastify/websocket';
import type { LiveMessage } from '#api/live.ts';
import { CLOSE_CODES } from '../http/sockets.ts';
import { sendText, type Line } from './line.ts';
import type { Member, OpenRoom } from './open-room.ts';
import { viewOfRoom, viewOfSeat, type Room, type Seat } from './room.ts';

/** A socket that follows a room: as it is, the host's. */
export class Connection implements Member {
  /** When its client last sent anything. */
  heardAt = Date.now();
  protected readonly socket: WebSocket;
  protected readonly open: OpenRoom;
  protected readonly now: () => number;
  protected isClosedByUs = false;
  readonly #line: Line;
  #shown = '';

  constructor(line: Line, open: OpenRoom, now: () => number) {
    this.#line = line;
    this.socket = line.socket;
    this.open = open;
    this.now = now;
  }

  send(message: LiveMessage | string): void {
    sendText(this.#line, typeof message === 'string' ? message : JSON.stringify(message));
  }

  close(why: keyof typeof CLOSE_CODES): void {
    this.isClosedByUs = true;
    this.socket.close(CLOSE_CODES[why], why);
  }

  /** Sends the room if it looks different to this socket: most changes are to someone else's seat. */
  protected showRoom(room: Room, seat?: Seat): void {
    const shown = { room: viewOfRoom(room), seat: seat && viewOfSeat(seat) };
    const text = JSON.stringify(shown);
    if (text !== this.#shown) this.send({ type: 'room', ...shown, now: this.now() });
    this.#shown = text;
  }

  sendAllStandings(): void {
    this.send(this.open.standings.full());
  }

  roomChanged(isRoomDifferent: boolean): void {
    if (isRoomDifferent && this.open.room) this.showRoom(this.open.room);
  }

  standingsChanged(message: string): void {
    this.send(message);
  }

  evict(): void {
    this.close('not_found');
  }
}
