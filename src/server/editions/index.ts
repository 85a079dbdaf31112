import type { Feature } from '../feature.ts';

export const editions: Feature = () => {};
