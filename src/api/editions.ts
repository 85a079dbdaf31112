import type { Routes } from './route.ts';

export const editionRoutes = {} as const satisfies Routes;
