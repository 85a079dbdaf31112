import type { Feature } from '../feature.ts';

export const push: Feature = () => {};
