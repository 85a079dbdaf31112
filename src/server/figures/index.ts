import type { Feature } from '../feature.ts';

export const figures: Feature = () => {};
