import type { Progress } from './progress.ts';

/** By kind and id, what opens each: a level, or an achievement. The first of a kind is worn until another is chosen. */
const OPENED_BY = {
  frame: {
    plain: 1,
    sprout: 2,
    cog: 4,
    blossom: 7,
    blaze: 10,
    crystal: 14,
    moon: 'night-owl',
    crown: 'event-champion',
  },
  skin: { plain: 1, candy: 2, lagoon: 3, jungle: 6, circuit: 9, galaxy: 13, gilded: 'first-perfect-round' },
  effect: { plain: 1, sparks: 2, bubbles: 4, frost: 6, hearts: 8, embers: 12, lightning: 'streak-master' },
  victory: { confetti: 1, balloons: 3, petals: 5, fireworks: 8, meteors: 11, coins: 15, notes: 'week-strong' },
} as const;

export type CosmeticKind = keyof typeof OPENED_BY;
export type CosmeticId<Kind extends CosmeticKind> = keyof (typeof OPENED_BY)[Kind] & string;
export type Outfit = { [Kind in CosmeticKind]: CosmeticId<Kind> };
export type Cosmetic = {
  [Kind in CosmeticKind]: { kind: Kind; id: CosmeticId<Kind>; openedBy: number | string };
}[CosmeticKind];

export const COSMETIC_KINDS = Object.keys(OPENED_BY) as CosmeticKind[];
export const FIRST_OUTFIT: Outfit = { frame: 'plain', skin: 'plain', effect: 'plain', victory: 'confetti' };

export const COSMETICS = COSMETIC_KINDS.flatMap((kind) =>
  Object.entries(OPENED_BY[kind]).map(([id, openedBy]) => ({ kind, id, openedBy })),
) as readonly Cosmetic[];

/** What is equipped is a setting for each kind. */
export const settingOf = (kind: CosmeticKind): string => `cosmetic.${kind}`;

export function isFrame(id: unknown): id is CosmeticId<'frame'> {
  return typeof id === 'string' && Object.hasOwn(OPENED_BY.frame, id);
}

export function owns({ level, earned }: Progress, { openedBy }: Pick<Cosmetic, 'openedBy'>): boolean {
  return typeof openedBy === 'number' ? level >= openedBy : openedBy in earned;
}
