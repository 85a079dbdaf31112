import type { Routes } from './route.ts';

export const teamRoutes = {} as const satisfies Routes;

export type TeamNews = { type: 'team' };
