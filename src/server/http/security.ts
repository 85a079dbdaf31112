import { OutgoingMessage, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { Redis } from 'ioredis';
import { sectionToEmbed } from '#api/embedding.ts';
import { PHONE_APP_ORIGINS } from '#api/phone-app.ts';
import { MINUTE_MS } from '#core/calendar.ts';
import { gameById } from '#games/registry.ts';
import type { Settings } from '../settings.ts';

const NO_FRAMES = "'none'";

const SECURITY_HEADERS = {
  // Helmet's defaults would upgrade requests to HTTPS, which a laptop on a school network does not have.
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      'default-src': ["'self'"],
      'script-src': ["'self'", "'wasm-unsafe-eval'"],
      'img-src': ["'self'", 'data:', 'blob:'],
      'media-src': ["'self'", 'blob:'],
      'object-src': ["'none'"],
      'base-uri': ["'none'"],
      'form-action': ["'self'"],
      'frame-ancestors': [NO_FRAMES],
    },
  },
  xFrameOptions: { action: 'deny' as const },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

const MOST_CALLERS_COUNTED = 20_000;

/** Worked out once. Fastify's own plugin for Helmet does it again for every request. */
function securityHeaders(): OutgoingHttpHeaders {
  const response = new OutgoingMessage() as ServerResponse;
  helmet(SECURITY_HEADERS)({} as IncomingMessage, response, () => {});
  return response.getHeaders();
}

/** Lets these origins frame a game that is asked for with `?embed=1`. The app then keeps the frame to that game. */
function allowEmbedding(app: FastifyInstance, origins: readonly string[]): void {
  app.addHook('onSend', async ({ url }, reply) => {
    if (!gameById(sectionToEmbed(url) ?? '')) return;
    const policy = String(reply.getHeader('content-security-policy'));
    const opened = policy.replace(`frame-ancestors ${NO_FRAMES}`, `frame-ancestors ${origins.join(' ')}`);
    reply.header('content-security-policy', opened).removeHeader('x-frame-options');
  });
}

/** Security headers, the origins that may call the API, and rate limits. */
export async function protect(app: FastifyInstance, settings: Settings, redis?: Redis): Promise<void> {
  const headers = securityHeaders();
  app.addHook('onRequest', (_, reply, done) => {
    reply.headers(headers);
    done();
  });
  if (settings.EMBED_ORIGINS.length > 0) allowEmbedding(app, settings.EMBED_ORIGINS);
  await app.register(cors, {
    origin: [...PHONE_APP_ORIGINS, ...settings.CORS_ORIGINS],
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['retry-after'],
    maxAge: 7200,
  });
  await app.register(rateLimit, {
    global: false,
    redis,
    // Without Valkey there are no limits for a while, which is better than no lesson.
    skipOnError: true,
    timeWindow: MINUTE_MS,
    cache: MOST_CALLERS_COUNTED,
    keyGenerator: ({ caller, ip }) => caller?.id ?? ip,
  });
}
