import type { Feature } from '../feature.ts';

export const runLinks: Feature = () => {};
