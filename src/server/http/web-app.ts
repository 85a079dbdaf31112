import type { FastifyInstance } from 'fastify';
import { appFilesIn } from './app-files.ts';

/** The API's own addresses, and anything that names a file. A missing one must not come back as the app's page. */
const NOT_A_SCREEN = /^\/api(\/|$)|\.\w+$/;
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/;

/** Serves the built app. Every screen's address gets the same page, which routes in the browser. */
export function serveWebApp(app: FastifyInstance, root: string | undefined): void {
  app.addHook('onSend', async (request, reply) => {
    // Only assets have their content's hash in their name.
    const neverChanges = request.url.startsWith('/assets/') && reply.statusCode < 400;
    if (request.url.startsWith('/api/')) return void reply.header('cache-control', 'no-store');
    reply
      .header('cache-control', neverChanges ? 'public, max-age=31536000, immutable' : 'no-cache')
      .header('vary', 'accept-encoding');
  });
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ code: 'not_found' }));
  if (!root) return;

  const fileAt = appFilesIn(root);
  app.get<{ Params: { '*': string } }>('/*', { schema: { hide: true } }, async ({ params, headers }, reply) => {
    const path = `/${params['*']}`;
    const takesGzip = TAKES_GZIP.test(headers['accept-encoding'] ?? '');
    const file = await fileAt(NOT_A_SCREEN.test(path) ? path : '/index.html', takesGzip);
    if (!file) return reply.callNotFound();
    reply.headers(file.headers);
    return headers['if-none-match']?.includes(file.headers.etag) ? reply.code(304).send() : reply.send(file.bytes);
  });
}
