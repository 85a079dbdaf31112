import websocket from '@fastify/websocket';
import { fastify } from 'fastify';
import { catalogueIn } from './blobs/catalogue.ts';
import type { Database } from './database/database.ts';
import { isPostgresAt } from './database/kind.ts';
import type { Services } from './feature.ts';
import { FEATURES } from './features.ts';
import { answerError } from './http/errors.ts';
import { describeApi } from './http/openapi.ts';
import { protect } from './http/security.ts';
import { serializerOf, serverOf, validatorOf } from './http/serve.ts';
import { LARGEST_MESSAGE_BYTES } from './http/sockets.ts';
import { serveWebApp } from './http/web-app.ts';
import { busInProcess } from './news/bus.ts';
import type { Settings } from './settings.ts';
import { newSweeps, type Sweeps } from './sweeps.ts';

const USUAL_BODY_LIMIT = 64 * 1024;
const ERROR_LEVEL = 50;

interface Parts {
  /** Closed with the server. */
  db: Database;
  settings: Settings;
  secret: string;
  /** The built app. Without it there is only the API. */
  webRoot?: string;
  now?(): number;
}

export interface Server extends Services {
  sweeps: Sweeps;
}

/** A server that is ready to listen. Its sweeps have run once, and keep their schedule while it listens. */
export async function buildServer({ db, settings, secret, webRoot, now = Date.now }: Parts): Promise<Server> {
  const errorListeners: Services['errorListeners'] = [];
  const app = fastify({
    // An address can hold the key of a private link, so the log names only the route.
    logger: {
      level: settings.LOG_LEVEL,
      stream: process.stderr,
      serializers: { req: ({ method, routeOptions }) => ({ method, url: routeOptions.url }) },
      hooks: {
        logMethod(entry, write, level) {
          if (level >= ERROR_LEVEL) for (const hear of errorListeners) hear((entry[0] as { err?: unknown }).err);
          write.apply(this, entry);
        },
      },
    },
    trustProxy: settings.TRUST_PROXY.length > 0 && settings.TRUST_PROXY,
    bodyLimit: USUAL_BODY_LIMIT,
    frameworkErrors: answerError,
  });
  const sweeps = newSweeps(app.log);
  app.addHook('onListen', async () => sweeps.start());
  app.addHook('preClose', () => sweeps.stop());
  // Added first, since these hooks run last to first.
  app.addHook('onClose', () => db.destroy());

  app.setValidatorCompiler(validatorOf).setSerializerCompiler(serializerOf).setErrorHandler(answerError);
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));
  app.decorateRequest('caller');
  const shared = settings.REDIS_URL
    ? (await import('./news/shared-bus.ts')).sharedBus(settings.REDIS_URL, app.log)
    : undefined;
  app.addHook('onClose', async () => shared?.close());
  await protect(app, settings, shared?.redis);
  await describeApi(app);
  await app.register(websocket, {
    options: { maxPayload: LARGEST_MESSAGE_BYTES },
    // A broken frame is its sender's fault, and must not fill the log.
    errorHandler: (_, socket) => socket.close(),
  });

  let openRequests = 0;
  const closeRequest = (): void => void openRequests--;
  app.server.prependListener('request', (_, response) => {
    openRequests++;
    response.on('close', closeRequest);
  });

  const catalogue = catalogueIn(db, now);
  sweeps.add('daily', () => catalogue.refresh());
  const services: Services = {
    app,
    settings,
    secret,
    now,
    db,
    bus: shared ?? busInProcess(),
    catalogue,
    hooks: {
      runKept: [],
      runsFollowed: [],
      reviewsKept: [],
      achievementEarned: [],
      friendshipMade: [],
      playerLeaving: [],
      liveRunEnded: [],
      roundSettled: [],
    },
    errorListeners,
    serve: serverOf(app, db),
    sweep: sweeps.add,
    isIdle: () => openRequests === 0 && !sweeps.isRunning() && !isPostgresAt(db),
  };
  for (const feature of FEATURES) await feature(services);
  serveWebApp(app, webRoot);
  await sweeps.runAll();
  await app.ready();
  return { ...services, sweeps };
}
