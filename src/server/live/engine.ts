import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Progress } from '#api/live.ts';
import { chunks } from '#core/lists.ts';
import { query } from '../database/database.ts';
import { placesFor } from '../database/queries.ts';
import type { Services } from '../feature.ts';
import { Connection } from './connection.ts';
import type { Line } from './line.ts';
import { progressOf, WINDOW, type Draft, type LiveRun } from './live-run.ts';
import { OpenRoom, type RoomNews } from './open-room.ts';
import type { Room, Seat } from './room.ts';
import { roomHostedWith, roomTopic, seatWith } from './rooms.ts';
import { runStoreOf, type RunStore } from './run-store.ts';
import { SeatConnection } from './seat-connection.ts';
import { writerFor, type Writer } from './writer.ts';

const IDS_A_QUERY = 500;
/** The time that a client needs to find a restarted server counts as the server's. */
const RETURN_MS = 5000;
/** Each one replays a whole run. A client with a bad line tries once a second. */
const HELLOS = { most: 10, inMs: 5000 };

/** The rooms and players that this process has on the line. All of it can be lost: the database has the truth. */
export class Engine {
  readonly services: Services;
  readonly writer: Writer;
  readonly runs: RunStore;
  /** When it began to listen. */
  startedAt: number;
  readonly rooms = new Map<string, OpenRoom>();
  /** By seat id. */
  readonly players = new Map<string, SeatConnection>();
  #hellos = { since: 0, byToken: new Map<string, number>() };

  constructor(services: Services) {
    this.services = services;
    this.writer = writerFor(services);
    this.runs = runStoreOf(services, this.writer);
    this.startedAt = services.now();
    services.app.addHook('onListen', async () => void (this.startedAt = services.now()));
  }

  #tell(roomId: string, news: RoomNews): void {
    this.services.bus.publish(this.rooms.get(roomId)?.topic ?? roomTopic(roomId), news);
  }

  tellProgress({ row }: LiveRun, progress: Progress): void {
    this.#tell(row.roomId, { type: 'progress', round: row.round, progress });
  }

  /** False, with nothing stored, if another process has written the run meanwhile. */
  save(draft: Draft, seat: Seat): Promise<boolean> {
    const progress = progressOf(draft, seat.number);
    return this.runs.save(draft, seat, progress).then((isStored) => {
      if (isStored) this.tellProgress(draft, progress);
      return isStored;
    });
  }

  /** The time that has passed in a run for certain: no late action and no outage can still come before it. */
  dueMs({ row, outageMs }: LiveRun, { rules }: Room): number {
    return this.services.now() - row.startedAt - WINDOW.behindMs - Math.max(0, rules.outageMs - outageMs);
  }

  /** For how long no server has had the run on the line because this one had not started. */
  downMs({ row: { seenAt } }: LiveRun): number {
    return seenAt < this.startedAt ? Math.min(this.services.now(), this.startedAt + RETURN_MS) - seenAt : 0;
  }

  #joinAsPlayer(line: Line, open: OpenRoom, room: Room, seat: Seat): SeatConnection {
    const connection = new SeatConnection(line, open, this, room, seat);
    this.players.get(seat.id)?.close('replaced');
    this.players.set(seat.id, connection);
    this.#tell(room.id, { type: 'away', seat: seat.number, isAway: false });
    line.socket.once('close', () => {
      if (this.players.get(seat.id) !== connection) return;
      this.players.delete(seat.id);
      this.#tell(room.id, { type: 'away', seat: seat.number, isAway: true });
    });
    return connection;
  }

  #countHello(token: string): number {
    const now = this.services.now();
    if (Math.abs(now - this.#hellos.since) > HELLOS.inMs) this.#hellos = { since: now, byToken: new Map() };
    const count = (this.#hellos.byToken.get(token) ?? 0) + 1;
    this.#hellos.byToken.set(token, count);
    return count;
  }

  /** Lets a socket into the room that its token opens. */
  async admit(
    line: Line,
    token: string,
    lostAt: number | undefined,
  ): Promise<Connection | 'not_found' | 'removed' | 'rate_limited'> {
    const { db, now } = this.services;
    const { socket } = line;
    const seat = await seatWith(db, token);
    if (seat && seat.status !== 'in') return 'removed';
    const roomId = seat?.roomId ?? (await roomHostedWith(db, token))?.id;
    if (!roomId) return 'not_found';
    if (this.#countHello(token) > HELLOS.most) return 'rate_limited';
    const open = this.rooms.get(roomId) ?? new OpenRoom(this.services, roomId);
    this.rooms.set(roomId, open);
    open.entering++;
    await open.refresh().finally(() => open.entering--);
    if (!open.room || socket.readyState !== socket.OPEN) return 'not_found';

    const connection = seat ? this.#joinAsPlayer(line, open, open.room, seat) : new Connection(line, open, now);
    open.members.add(connection);
    socket.once('close', () => open.members.delete(connection));
    if (connection instanceof SeatConnection) {
      connection.greet(lostAt);
      // Its seat may have changed while the room was read.
      connection.roomChanged(false);
    } else {
      connection.roomChanged(true);
      connection.sendAllStandings();
    }
    return connection;
  }

  makeUpForLostNews(): void {
    // If this fails too, the next change of phase reads it.
    for (const open of this.rooms.values()) open.refresh({ progress: true }).catch(() => {});
    for (const { seat } of this.players.values())
      this.#tell(seat.roomId, { type: 'away', seat: seat.number, isAway: false });
  }

  /** Forgets empty rooms, and reads again those that changed without news reaching us. */
  async followRooms(): Promise<void> {
    for (const open of this.rooms.values()) {
      if (open.members.size + open.entering > 0) continue;
      open.close();
      this.rooms.delete(open.id);
    }
    for (const some of chunks([...this.rooms.values()], IDS_A_QUERY)) {
      const ids = some.map(({ id }) => id);
      const text = `select id, version from rooms where id in (${placesFor(ids)})`;
      const rows = await query<{ id: string; version: number }>(this.services.db, text, ids);
      const versions = new Map(rows.map(({ id, version }) => [id, version]));
      for (const open of some) if (versions.get(open.id) !== open.room?.version) await open.refresh();
    }
  }

  /** Tells other processes which runs have their player on the line, and ends those of them that are overdue. */
  async vouchForPlayers(): Promise<void> {
    const { db, now } = this.services;
    for (const some of chunks([...this.players.values()], IDS_A_QUERY)) {
      const ids: string[] = [];
      for (const { live } of some) if (live && !live.run.outcome) ids.push(live.row.id);
      const text = `update "liveRuns" set "seenAt" = ? where id in (${placesFor(ids)})`;
      if (ids.length > 0) await query(db, text, [now(), ...ids]);
      for (const connection of some) connection.endIfOverdue();
      await nextTurn();
    }
  }
}
