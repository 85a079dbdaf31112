import type { CosmeticId } from '#progress/cosmetics.ts';
import type { SHAPES } from './shapes.ts';

/** Where a piece starts, in percent of the stage, and how far it goes, in hundredths of the stage's width and height. */
export interface Path {
  from: [left: number, top: number];
  by: [x: number, y: number];
  /** In em. */
  size: number;
  spin?: number;
  delayMs?: number;
  /** Without it the colours take turns. */
  colour?: number;
}

export interface Show {
  shape: keyof typeof SHAPES;
  motion: 'drift' | 'burst' | 'sway' | 'toss';
  colours: string[];
  /** Distances go by the stage's shorter side, so that a ring is round. */
  isRound?: true;
  count: number;
  ms: number;
  /** `between` gives a random number. */
  path(between: (low: number, high: number) => number, index: number): Path;
}

const around = (index: number, count: number, x: number, y = x): Path['by'] => [
  x * Math.cos((2 * Math.PI * index) / count),
  y * Math.sin((2 * Math.PI * index) / count),
];

const PARTY = ['#ff8c42', '#facc15', '#22c55e', '#60a5fa', '#f472b6'];

/** Each plays on a square around the card that was used. */
export const EFFECTS: Record<Exclude<CosmeticId<'effect'>, 'plain'>, Show> = {
  sparks: {
    shape: 'spark',
    motion: 'burst',
    colours: ['#facc15', '#fb923c'],
    count: 12,
    ms: 650,
    path: (between, index) => ({
      from: [50, 50],
      by: around(index, 12, index % 2 ? 30 : 46),
      size: between(1, 1.7),
      spin: 180,
    }),
  },
  bubbles: {
    shape: 'bubble',
    motion: 'sway',
    colours: ['#38bdf8', '#2dd4bf', '#a78bfa'],
    count: 9,
    ms: 800,
    path: (between, index) => ({
      from: [22 + index * 7, 64],
      by: [between(-7, 7), -between(35, 62)],
      size: between(0.9, 2),
      delayMs: between(0, 200),
    }),
  },
  frost: {
    shape: 'flake',
    motion: 'drift',
    colours: ['#7dd3fc', '#38bdf8', '#a5b4fc'],
    count: 10,
    ms: 850,
    path: (between, index) => ({
      from: [14 + index * 8, between(5, 30)],
      by: [between(-8, 8), 48],
      size: between(0.9, 1.7),
      spin: 240,
      delayMs: between(0, 150),
    }),
  },
  hearts: {
    shape: 'heart',
    motion: 'burst',
    colours: ['#f43f5e', '#f472b6'],
    count: 7,
    ms: 800,
    path: (between, index) => ({
      from: [50, 62],
      by: around(index + 7.5, 14, 40, 52),
      size: between(1.2, 1.9),
      spin: (index - 3) * 12,
      delayMs: index * 35,
    }),
  },
  embers: {
    shape: 'flame',
    motion: 'drift',
    colours: ['#f97316', '#ef4444', '#fbbf24'],
    count: 12,
    ms: 550,
    path: (between, index) => ({
      from: [24 + index * 4.7, 70],
      by: [(5.5 - index) * 3, -between(30, 65)],
      size: between(1.1, 2),
      delayMs: between(0, 300),
    }),
  },
  lightning: {
    shape: 'bolt',
    motion: 'burst',
    colours: ['#facc15', '#a78bfa'],
    count: 5,
    ms: 380,
    path: (_, index) => ({
      from: [18 + index * 18, 12 + 12 * (index % 2)],
      by: [(2 - index) * 6 - 4, 34],
      size: 3 - Math.abs(2 - index) * 0.5,
      delayMs: index * 70,
    }),
  },
};

const ROCKETS: Path['from'][] = [
  [28, 28],
  [72, 38],
  [40, 62],
  [66, 18],
];
const SPARKS_IN_ROCKET = 12;

/** Each plays on the whole screen. */
export const VICTORIES: Record<CosmeticId<'victory'>, Show> = {
  confetti: {
    shape: 'strip',
    motion: 'drift',
    colours: PARTY,
    count: 44,
    ms: 2200,
    path: (between) => ({
      from: [between(0, 100), -8],
      by: [between(-15, 15), between(95, 125)],
      size: 1.2,
      spin: between(-720, 720),
      delayMs: between(0, 800),
    }),
  },
  balloons: {
    shape: 'balloon',
    motion: 'sway',
    colours: PARTY,
    count: 16,
    ms: 2800,
    path: (between, index) => ({
      from: [4 + index * 6, 108],
      by: [between(-4, 4), -between(110, 135)],
      size: between(3, 4.5),
      spin: between(-9, 9),
      delayMs: between(0, 1000),
    }),
  },
  petals: {
    shape: 'petal',
    motion: 'sway',
    colours: ['#f9a8d4', '#f472b6', '#fb7185'],
    count: 36,
    ms: 3000,
    path: (between) => ({
      from: [between(0, 100), -6],
      by: [between(6, 16), between(90, 115)],
      size: between(1.1, 1.9),
      spin: between(-160, 160),
      delayMs: between(0, 1100),
    }),
  },
  fireworks: {
    shape: 'spark',
    motion: 'burst',
    colours: PARTY.toReversed(),
    isRound: true,
    count: ROCKETS.length * SPARKS_IN_ROCKET,
    ms: 1200,
    path(_, index) {
      const rocket = Math.floor(index / SPARKS_IN_ROCKET);
      const reach = index % 2 ? 0.7 : 1;
      const by = around(index, SPARKS_IN_ROCKET, 26 * reach);
      return {
        from: ROCKETS[rocket] ?? [50, 50],
        by,
        size: 1.7 * reach,
        spin: 90,
        delayMs: rocket * 450,
        colour: rocket,
      };
    },
  },
  meteors: {
    shape: 'meteor',
    motion: 'drift',
    colours: ['#facc15', '#38bdf8', '#a78bfa'],
    count: 18,
    ms: 1100,
    path: (between, index) => ({
      from: [between(45, 135), between(-15, 35)],
      by: [-85, 65],
      size: between(2.2, 4.5),
      delayMs: index * 110,
    }),
  },
  coins: {
    shape: 'coin',
    motion: 'toss',
    colours: ['#facc15', '#f59e0b'],
    count: 34,
    ms: 1700,
    path: (between, index) => ({
      from: [50, 106],
      by: [between(-60, 60), -between(45, 100)],
      size: between(1.6, 2.4),
      spin: 720,
      delayMs: index * 35,
    }),
  },
  notes: {
    shape: 'note',
    motion: 'burst',
    colours: ['#a78bfa', '#2dd4bf', '#f472b6', '#facc15'],
    count: 26,
    ms: 1700,
    path: (between, index) => ({
      from: [index % 2 ? 100 : 0, 85],
      by: [between(15, 65) * (index % 2 ? -1 : 1), -between(20, 80)],
      size: between(1.8, 2.8),
      spin: between(-30, 30),
      delayMs: index * 55,
    }),
  },
};
