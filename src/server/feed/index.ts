import type { Feature } from '../feature.ts';

export const feed: Feature = () => {};
