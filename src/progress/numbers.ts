/** For a right card, by how far its run was above blind tapping (0 to 1). Highest first. */
export const CARD_XP = [
  { from: 0.6, xp: 10 },
  { from: 0.3, xp: 5 },
  { from: 0, xp: 1 },
] as const;
/** A card that paid this much was known, not guessed. */
export const KNOWN_FROM_XP = 5;
/** A run on fewer different cards earns for those cards alone. */
export const FEWEST_CARDS = 5;
/** For the day's best score in each game, at par. */
export const SCORE_XP = 40;
export const STUDY_XP = 8;
/** At most one card pays in each, so tapping through a deck unread earns little. */
export const STUDY_MOMENT_MS = 2000;
export const STREAK_XP = { perDay: 5, mostDays: 7 };
export const CHALLENGE_XP = 50;
