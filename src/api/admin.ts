import type { Routes } from './route.ts';

export const adminRoutes = {} as const satisfies Routes;
