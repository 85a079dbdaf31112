import type { LocalDate } from '#core/calendar.ts';
import { CODE_LETTERS } from './friend-code.ts';
import type { RoomView } from './live.ts';

export const CLASS_KINDS = ['class', 'homework', 'class-daily'] as const;
export type ClassKind = (typeof CLASS_KINDS)[number];

export const CODE_LENGTHS = { class: 6, move: 8 };
export const MOST_TEAMS = 6;
export const MOST_ATTEMPTS = 10;
/** A device remembers this many of a player's seats. */
export const MOST_SEATS_KEPT = 12;
/** A class is deleted this long after it was opened, or after its last day. */
export const DAYS_KEPT = 90;
export const MOST_DAYS_AHEAD = 366;

/** What everyone in a class's room is shown. */
export type ClassAbout = {
  ranksHidden: boolean;
  /** 0 for none. A seat's team counts from 1. */
  teams: number;
  deckIsKept: boolean;
  namesAreGiven: boolean;
  /** Of a run without extra time, where a clock ends it. */
  lengthMs?: number;
  /** When the round was paused and resumed, in turn. */
  pauses?: number[];
  daily?: { weekdays: number[]; lastDay: LocalDate; timeZone: string; date?: LocalDate; isOver?: boolean };
};

export function aboutOf({ about }: Pick<RoomView, 'about'>): ClassAbout {
  return about as ClassAbout;
}

/** The letters of a code in whatever was typed: any case, width or spacing. */
export function lettersIn(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
}

export function isCode(letters: string): boolean {
  return (
    Object.values(CODE_LENGTHS).includes(letters.length) && [...letters].every((one) => CODE_LETTERS.includes(one))
  );
}

/** The part of a class's link that shows it was not guessed. */
export function passOf(roomId: string): string {
  return roomId.slice(0, 8);
}
