import type { Routes } from './route.ts';

export const progressRoutes = {} as const satisfies Routes;
