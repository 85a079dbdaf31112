import { sum } from '#core/lists.ts';
import type { Deed, Mark } from './deeds.ts';
import { CHALLENGE_XP, KNOWN_FROM_XP, STUDY_XP } from './numbers.ts';

/** A day keeps the highest value of each mark. So neither the order of deeds nor a repeat can change it. */
export interface Day {
  day: number;
  /** Of its latest deed. */
  atMs: number;
  marks: Map<string, number>;
}

/** A day without its cards: small enough to read years of them at once. */
export interface DaySum extends Deed {
  xp: number;
}

export function nameOfMark(key: string): string {
  const end = key.indexOf('/');
  return end === -1 ? key : key.slice(0, end);
}

/** Tells whether the deed added anything. */
export function enterDeed(days: Map<number, Day>, deed: Deed): boolean {
  const day = days.get(deed.day) ?? { day: deed.day, atMs: 0, marks: new Map<string, number>() };
  days.set(deed.day, day);
  day.atMs = Math.max(day.atMs, deed.atMs);
  let isNews = false;
  for (const [key, value] of deed.marks) {
    if (value <= (day.marks.get(key) ?? 0)) continue;
    day.marks.set(key, value);
    isNews = true;
  }
  return isNews;
}

export function sumDay({ day, atMs, marks }: Day): DaySum {
  const paid: Record<string, number[]> = { card: [], score: [], recalled: [], moment: [], won: [] };
  const kept: Mark[] = [];
  for (const [key, value] of marks) {
    const values = paid[nameOfMark(key)];
    if (values) values.push(value);
    else kept.push([key, value]);
  }
  const { card = [], score = [], recalled = [], moment = [], won = [] } = paid;
  const studied = Math.min(recalled.length, moment.length);
  const counts: Mark[] = [
    ['known', card.filter((xp) => xp >= KNOWN_FROM_XP).length],
    ['studied', studied],
    ['won', won.length],
  ];
  return {
    day,
    atMs,
    xp: sum(card) + sum(score) + studied * STUDY_XP + won.length * CHALLENGE_XP,
    marks: [...kept, ...counts.filter(([, count]) => count > 0)],
  };
}

export function sumDeeds(deeds: Iterable<Deed | undefined>): DaySum[] {
  const days = new Map<number, Day>();
  for (const deed of deeds) if (deed) enterDeed(days, deed);
  return [...days.values()].map(sumDay);
}
