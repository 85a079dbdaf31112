const XP_STEP = 100;

export const SECOND_THEMES_LEVEL = 3;
export const EXTRA_CARD_LEVEL = 5;

/** Each level takes 100 XP more than the one before: level 2 starts at 100, level 3 at 300. */
export function xpToReach(level: number): number {
  return (XP_STEP * level * (level - 1)) / 2;
}

export function levelAt(xp: number): number {
  return Math.floor((1 + Math.sqrt(1 + (8 * xp) / XP_STEP)) / 2);
}
