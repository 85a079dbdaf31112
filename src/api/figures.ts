import type { Routes } from './route.ts';

export const figureRoutes = {} as const satisfies Routes;
