/** A team exists from its first member on, and is ranked from this many. */
export const FEWEST_RANKED = 3;
export const MOST_MEMBERS = 10;
