import type { Feature } from '../feature.ts';

export const progress: Feature = () => {};
