import type { Selectable } from 'kysely';
import type { RoomView, SeatView } from '#api/live.ts';
import type { TimeFactor } from '#core/driver.ts';
import type { Seed } from '#core/random.ts';
import type { Subject } from '#core/rules.ts';
import type { LiveTables } from './tables.ts';

/** The time from a start to the first question. */
export const COUNTDOWN_MS = 3000;

export interface RoomDeal {
  game: string;
  rulesVersion: number;
  contentHash: string;
  subject: Subject;
  options: unknown;
  /** With it everyone gets the same deal, and without it each their own order. It never leaves the server. */
  seed?: Seed;
  /** What each attempt plays instead, the first one first. */
  byAttempt?: Pick<RoomDeal, 'contentHash' | 'options'>[];
}

/** All in which one kind of room differs from another while it is played. */
export interface RoomRules {
  attempts: number;
  /** How much time a run gets back, in all, for lost connections. */
  outageMs: number;
  /** A run whose player is gone for this long ends where it stands. */
  absentMs?: number;
  /** What a seat sees. The host sees all. */
  standings: 'all' | 'place' | 'none';
  rankBy: RoomView['rankBy'];
}

export interface RoomState {
  deal: RoomDeal;
  rules: RoomRules;
  locked: boolean;
  /** Everyone in the room sees it. */
  about: RoomView['about'];
  startsAt?: number;
  /** When the round was paused and resumed, in turn. */
  marks: number[];
  /** When the round was told to end. */
  endedAt?: number;
}

type RoomRow = Selectable<LiveTables['rooms']>;
export type Room = Omit<RoomRow, 'state'> & RoomState;
export type Seat = Selectable<LiveTables['seats']>;

export function roomOf({ state, ...row }: RoomRow): Room {
  return Object.assign(row, JSON.parse(state) as RoomState);
}

export function rowOf({ deal, rules, locked, about, startsAt, marks, endedAt, ...row }: Room): RoomRow {
  return {
    ...row,
    state: JSON.stringify({ deal, rules, locked, about, startsAt, marks, endedAt } satisfies RoomState),
  };
}

function isPaused({ marks }: Room): boolean {
  return marks.length % 2 === 1;
}

/** Lists what may be seen. */
export function viewOfRoom(room: Room): RoomView {
  const { id, kind, phase, round, locked, deal, rules, startsAt, closesAt, about } = room;
  const { rankBy, attempts } = rules;
  return {
    id,
    kind,
    phase,
    round,
    locked,
    paused: isPaused(room),
    game: deal.game,
    subject: deal.subject,
    rankBy,
    attempts,
    startsAt,
    closesAt: closesAt ?? undefined,
    about,
  };
}

export function viewOfSeat({ number, name, team, ready, bot, timeFactor }: Seat): SeatView {
  return {
    number,
    name,
    team: team ?? undefined,
    ready: ready === 1,
    bot: bot !== null,
    timeFactor: Number(timeFactor) as TimeFactor,
  };
}

// The changes below are for `changeRoom`. Each leaves a room in the wrong phase as it is, so a repeat is harmless.

export function started(room: Room, now: number): Room {
  return room.phase === 'lobby' ? { ...room, phase: 'playing', startsAt: now + COUNTDOWN_MS } : room;
}

export function withPause(room: Room, paused: boolean, now: number): Room {
  return room.phase === 'playing' && isPaused(room) !== paused ? { ...room, marks: [...room.marks, now] } : room;
}

export function ended(room: Room, now: number): Room {
  return room.phase === 'playing' ? { ...room, phase: 'ending', endedAt: now } : room;
}

/** Back to the lobby with the same players. */
export function withNextRound(room: Room, deal: RoomDeal): Room {
  if (room.phase !== 'results') return room;
  return { ...room, phase: 'lobby', round: room.round + 1, deal, marks: [], startsAt: undefined, endedAt: undefined };
}
