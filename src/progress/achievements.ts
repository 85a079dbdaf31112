import { FEATS } from '#games/registry-feats.ts';

/**
 * How the marks of one name become a figure: the highest value on any day, the sum over all days, or the number of
 * different things marked.
 */
export type Counting = 'best' | 'total' | 'different';

export interface Achievement {
  id: string;
  /** `play`, `habit`, `study`, `together`, or a game's id. */
  group: string;
  mark: string;
  counting: Counting;
  goal: number;
}

type Row = [id: string, counting: Counting, mark: string, goal: number];

const GENERAL: Record<string, Row[]> = {
  play: [
    ['first-steps', 'different', 'game', 1],
    ['all-rounder', 'different', 'game', FEATS.length],
    ['first-perfect-round', 'best', 'perfect', 1],
    ['streak-master', 'best', 'in-a-row', 10],
    ['unstoppable', 'best', 'in-a-row', 25],
    ['quick-learner', 'total', 'known', 100],
    ['know-it-all', 'total', 'known', 2000],
    ['polyglot', 'different', 'language', 3],
  ],
  habit: [
    ['warming-up', 'best', 'day-streak', 3],
    ['week-strong', 'best', 'day-streak', 7],
    ['iron-habit', 'best', 'day-streak', 30],
    ['night-owl', 'best', 'night', 1],
    ['early-bird', 'best', 'dawn', 1],
    ['rising-star', 'best', 'level', 5],
    ['veteran', 'best', 'level', 15],
  ],
  study: [
    ['open-book', 'total', 'studied', 10],
    ['bookworm', 'total', 'studied', 250],
    ['scholar', 'total', 'studied', 2000],
    ['deep-dive', 'best', 'studied', 50],
    ['regular', 'total', 'study-day', 10],
  ],
  together: [
    ['good-company', 'best', 'friends', 1],
    ['social-butterfly', 'best', 'friends', 10],
    ['duellist', 'total', 'won', 1],
    ['rival', 'total', 'won', 10],
    ['on-the-podium', 'total', 'podium', 1],
    ['event-champion', 'total', 'champion', 1],
  ],
};

export const ACHIEVEMENTS: readonly Achievement[] = [
  ...Object.entries(GENERAL).flatMap(([group, rows]) =>
    rows.map(([id, counting, mark, goal]) => ({ id, group, mark, counting, goal })),
  ),
  ...FEATS.flatMap(({ game, list }) =>
    list.map((feat): Achievement => {
      const { id, goal } = feat;
      return { id, group: game, mark: id, counting: 'figure' in feat ? 'best' : 'different', goal };
    }),
  ),
];

export function achievementById(id: string): Achievement | undefined {
  return ACHIEVEMENTS.find((achievement) => achievement.id === id);
}
