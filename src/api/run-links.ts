import type { Routes } from './route.ts';

export const runLinkRoutes = {} as const satisfies Routes;
