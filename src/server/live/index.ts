import { LIVE_PATH } from '#api/address.ts';
import { liveRequestSchema, type LiveRequest } from '#api/live.ts';
import type { Feature } from '../feature.ts';
import { CLOSE_CODES, guardSocket } from '../http/sockets.ts';
import { NEWS_WAS_LOST } from '../news/bus.ts';
import { abandonedRunsJob } from './abandoned.ts';
import type { Connection } from './connection.ts';
import { Engine } from './engine.ts';
import { vacateRooms } from './rooms.ts';
import { deleteExpiredRooms, moveRoundsOn } from './rounds.ts';
import { SeatConnection } from './seat-connection.ts';

const STANDINGS_EVERY_MS = 500;
const MESSAGES_A_SECOND = 20;

function follow(connection: Connection, request: LiveRequest): void {
  if (request.type === 'standings') connection.sendAllStandings();
  if (!(connection instanceof SeatConnection)) return;
  if (request.type === 'act') connection.act(request);
  else if (request.type === 'tick') connection.tick(request);
  else if (request.type === 'start') connection.start();
}

/** Server-run play, the same for every game and every kind of room. */
export const live: Feature = (services) => {
  const { app, bus, hooks, sweep } = services;
  const engine = new Engine(services);

  const guard = { schema: liveRequestSchema, perSecond: MESSAGES_A_SECOND, log: app.log, defer: engine.writer.gather };
  app.get(LIVE_PATH, { websocket: true, schema: { hide: true } }, (socket, { raw }) => {
    let entry: Promise<Connection | undefined> | undefined;
    let entered: Connection | undefined;
    guardSocket(socket, guard, (request) => {
      if (entered) entered.heardAt = Date.now();
      if (request.type === 'ping') return socket.send('{"type":"pong"}');
      if ((request.type === 'hello') === Boolean(entry)) return socket.close(CLOSE_CODES.invalid, 'invalid');
      if (request.type === 'hello') {
        entry = engine
          .admit({ socket, stream: raw.socket }, request.token, request.lostAt)
          .then((admitted) =>
            typeof admitted === 'string' ? void socket.close(CLOSE_CODES[admitted], admitted) : admitted,
          );
      }
      if (entered) return follow(entered, request);
      return entry?.then((connection) => (entered = connection) && follow(connection, request));
    });
  });

  const standings = setInterval(() => engine.rooms.forEach((open) => open.sendStandings()), STANDINGS_EVERY_MS).unref();
  app.addHook('onClose', async () => clearInterval(standings));
  bus.subscribe(NEWS_WAS_LOST, () => engine.makeUpForLostNews());
  hooks.playerLeaving.push((trx, playerId) => vacateRooms(trx, bus, playerId));

  sweep('every second', () => engine.followRooms());
  sweep('every five seconds', () => engine.vouchForPlayers());
  sweep('every second', abandonedRunsJob(engine));
  sweep('every second', () => moveRoundsOn(engine));
  sweep('hourly', () => deleteExpiredRooms(engine));
};
