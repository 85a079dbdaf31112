/** The periods that figures can be asked for, in days. The longest is also how long they are kept. */
export const PERIODS = [7, 30, 90, 365] as const;

/** Each bar of a histogram holds what is below its bound, and one more bar holds the rest. */
export const PACE_BOUNDS_SECONDS = [1, 2, 3, 5, 8, 15, 30] as const;
export const VISIT_BOUNDS_MINUTES = [1, 2, 5, 10, 20, 40] as const;

export const FUNNEL_STEPS = ['home', 'game', 'run', 'results'] as const;
