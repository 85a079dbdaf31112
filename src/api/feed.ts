import type { Routes } from './route.ts';

export const feedRoutes = {} as const satisfies Routes;

export type FeedNews = { type: 'feed' };
