import type { Progress } from '#api/live.ts';
import { sharingPasses } from '#core/in-turn.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import type { Room } from './room.ts';
import { readRoom, roomTopic } from './rooms.ts';
import { Standings } from './standings.ts';

/** What processes tell each other about a room. */
export type RoomNews =
  | { type: 'changed' }
  | { type: 'progress'; round: number; progress: Progress }
  | { type: 'away'; seat: number; isAway: boolean };

type ProgressNews = Extract<RoomNews, { type: 'progress' }>;

/** A socket in a room. */
export interface Member {
  /** Without `isRoomDifferent`, only seats have changed. */
  roomChanged(isRoomDifferent: boolean): void;
  /** The standings' changes, as JSON. */
  standingsChanged(message: string): void;
  /** The number of the seat that it has on the line. */
  presentSeat?(): number | undefined;
  /** The room is gone. */
  evict(): void;
}

/** Each seat's progress in its latest run of a round. */
async function progressIn(db: Database, { id, round }: Pick<Room, 'id' | 'round'>): Promise<Progress[]> {
  const rows = await db
    .selectFrom('liveRuns')
    .select((run) =>
      run
        .selectFrom('liveActions')
        .select('progress')
        .whereRef('runId', '=', 'liveRuns.id')
        .orderBy('number', 'desc')
        .limit(1)
        .as('progress'),
    )
    .where((where) => where.and({ roomId: id, round }))
    .orderBy('attempt')
    .execute();
  const all = rows.flatMap(({ progress }) => (progress ? [JSON.parse(progress) as Progress] : []));
  return [...new Map(all.map((progress) => [progress[0], progress])).values()];
}

/** This process's copy of a room that it has sockets in. It can be read again from the database at any time. */
export class OpenRoom {
  readonly members = new Set<Member>();
  readonly standings = new Standings();
  /** Undefined until it is read, and once it is deleted. */
  room: Room | undefined;
  /** Sockets that are waiting for it to be read. */
  entering = 0;
  readonly id: string;
  /** Kept, since a new string is hashed anew for every answer. */
  readonly topic: string;
  readonly close: () => void;
  readonly #db: Database;
  readonly #readInTurn = sharingPasses(() => this.#read());
  #isProgressStale = true;
  /** News that comes while progress is being read may be newer than what is read. */
  #heardMeanwhile: ProgressNews[] | undefined;

  constructor({ db, bus, app }: Services, id: string) {
    this.#db = db;
    this.id = id;
    this.topic = roomTopic(id);
    this.close = bus.subscribe<RoomNews>(this.topic, (news) => {
      if (news.type === 'changed')
        this.refresh().catch((error: unknown) => app.log.error({ err: error }, 'a room could not be read'));
      else if (news.type === 'progress') this.#hearProgress(news);
      // A process may notice a dead socket only after its player has come back by this one.
      else if (news.isAway && [...this.members].some((member) => member.presentSeat?.() === news.seat))
        bus.publish(this.topic, { ...news, isAway: false });
      else this.standings.setAway(news.seat, news.isAway);
    });
  }

  #hearProgress(news: ProgressNews): void {
    this.#heardMeanwhile?.push(news);
    if (news.round === this.room?.round) this.standings.setProgress(news.progress);
  }

  async #readProgress(room: Room): Promise<Progress[]> {
    const heard: ProgressNews[] = (this.#heardMeanwhile = []);
    this.#isProgressStale = false;
    try {
      const stored = await progressIn(this.#db, room);
      return [...stored, ...heard.filter(({ round }) => round === room.round).map(({ progress }) => progress)];
    } catch (error) {
      this.#isProgressStale = true;
      throw error;
    } finally {
      this.#heardMeanwhile = undefined;
    }
  }

  /** Reads what changed. Calls that come during a read share the next one. */
  refresh({ progress = false } = {}): Promise<void> {
    this.#isProgressStale ||= progress;
    return this.#readInTurn();
  }

  async #read(): Promise<void> {
    const before = this.room;
    const room = await readRoom(this.#db, this.id);
    if (!room) {
      this.room = undefined;
      for (const member of this.members) member.evict();
      return;
    }
    if (room.version === before?.version && !this.#isProgressStale) return;
    // A restore can take the version back.
    const known = before && before.version <= room.version ? before.version : 0;
    const seats = await this.#db
      .selectFrom('seats')
      .selectAll()
      .where('roomId', '=', this.id)
      .where('version', '>', known)
      .execute();
    const isAnyoneBack = seats.some(({ number, status }) => status === 'in' && this.standings.isOut(number));
    const isStale =
      this.#isProgressStale || isAnyoneBack || room.round !== before?.round || room.phase !== before.phase;
    const progress = isStale ? await this.#readProgress(room) : undefined;
    this.room = room;
    for (const seat of seats) this.standings.setSeat(seat);
    if (progress) this.standings.replaceProgress(progress);
    const isRoomDifferent = JSON.stringify({ ...room, version: 0 }) !== JSON.stringify({ ...before, version: 0 });
    for (const member of this.members) member.roomChanged(isRoomDifferent);
  }

  sendStandings(): void {
    const changes = this.room && this.standings.takeChanges(this.room.rules.rankBy);
    if (!changes) return;
    const message = JSON.stringify(changes);
    for (const member of this.members) member.standingsChanged(message);
  }
}
