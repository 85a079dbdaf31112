import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { deckade } from './command.ts';
import { expect } from './test.ts';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Exports the app to `base`, and serves it as GitHub Pages does: files, and for all else the 404 page.
 * `missed` lists what was asked for in vain, other than screens.
 */
export async function hostApp(base: string, notFoundPage?: string) {
  const root = mkdtempSync(join(tmpdir(), 'deckade-site-'));
  expect(await deckade(['export', join(root, base), '--base', base])).toMatchObject({ status: 0 });
  const missed = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const path = join(root, pathname.replace(/\/$/, '/index.html'));
    const isThere = statSync(path, { throwIfNoEntry: false })?.isFile();
    if (!isThere && !request.headers.accept?.includes('text/html')) missed.push(pathname);
    const sent = isThere ? path : (notFoundPage ?? join(root, base, '404.html'));
    response.writeHead(isThere ? 200 : 404, { 'content-type': TYPES[extname(sent)] ?? 'application/octet-stream' });
    response.end(readFileSync(sent));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}${base}`,
    missed,
    stop() {
      server.close().closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
