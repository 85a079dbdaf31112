import type { Routes } from './route.ts';

export const pushRoutes = {} as const satisfies Routes;
