import { startServer } from '../e2e/support/server.ts';
import type { Figure } from './figure.ts';
import { report } from './report.ts';

type Load = () => Promise<{ measure(url: string): Promise<Figure[]> }>;

const BENCHMARKS: Record<string, Load> = {
  downloads: () => import('./downloads.ts'),
  'first-paint': () => import('./first-paint.ts'),
  taps: () => import('./taps.ts'),
  'tower-defense': () => import('./tower-defense.ts'),
  dealing: () => import('./dealing.ts'),
  imports: () => import('./imports.ts'),
  'deck-page': () => import('./deck-page.ts'),
  study: () => import('./study.ts'),
  server: () => import('./server.ts'),
  feed: () => import('./feed.ts'),
  admin: () => import('./admin.ts'),
};

const server = await startServer();
try {
  await report(
    Object.fromEntries(
      Object.entries(BENCHMARKS).map(([name, load]) => [name, async () => (await load()).measure(server.url)]),
    ),
  );
} finally {
  await server.stop();
}
