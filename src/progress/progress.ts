import { groupBy, sum } from '#core/lists.ts';
import { ACHIEVEMENTS, type Counting } from './achievements.ts';
import { nameOfMark, type DaySum } from './days.ts';
import type { Mark } from './deeds.ts';
import { levelAt } from './levels.ts';
import { STREAK_XP } from './numbers.ts';

export interface Progress {
  xp: number;
  level: number;
  /** By achievement: how far it has come, up to its goal. */
  reached: Record<string, number>;
  /** By achievement: the day on which it was earned, and the time of that day's latest deed. */
  earned: Record<string, { day: number; atMs: number }>;
}

const isLearning = ([key]: Mark): boolean => key === 'study-day' || key.startsWith('game/');

/** Runs, study and facts may each bring a sum of their own for a day, since no two of them pay for the same mark. */
export function progressOf(sums: readonly DaySum[]): Progress {
  const figures: Record<Counting, Map<string, number>> = { best: new Map(), total: new Map(), different: new Map() };
  const { best, total, different } = figures;
  const seen = new Set<string>();
  const earned: Progress['earned'] = {};
  let open = ACHIEVEMENTS;
  let [xp, streak, lastDay] = [0, 0, NaN];

  for (const [day, ofDay] of [...groupBy(sums, (one) => one.day)].toSorted(([a], [b]) => a - b)) {
    const marks = ofDay.flatMap((one) => one.marks);
    xp += sum(ofDay.map((one) => one.xp));
    if (marks.some(isLearning)) {
      [streak, lastDay] = [lastDay === day - 1 ? streak + 1 : 1, day];
      xp += STREAK_XP.perDay * Math.min(streak, STREAK_XP.mostDays);
    }
    marks.push(['day-streak', streak], ['level', levelAt(xp)]);
    for (const [key, value] of marks) {
      const name = nameOfMark(key);
      best.set(name, Math.max(value, best.get(name) ?? 0));
      total.set(name, value + (total.get(name) ?? 0));
      if (!seen.has(key)) different.set(name, 1 + (different.get(name) ?? 0));
      seen.add(key);
    }
    const met = open.filter(({ counting, mark, goal }) => (figures[counting].get(mark) ?? 0) >= goal);
    for (const { id } of met) earned[id] = { day, atMs: Math.max(...ofDay.map(({ atMs }) => atMs)) };
    if (met.length > 0) open = open.filter(({ id }) => !(id in earned));
  }

  const reached = ACHIEVEMENTS.map(
    ({ id, counting, mark, goal }) => [id, Math.min(goal, figures[counting].get(mark) ?? 0)] as const,
  );
  return { xp, level: levelAt(xp), reached: Object.fromEntries(reached), earned };
}
