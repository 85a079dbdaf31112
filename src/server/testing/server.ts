import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { addressOf } from '#api/address.ts';
import { buildServer } from '../app.ts';
import { openDatabase } from '../database/database.ts';
import { randomId } from '../ids.ts';
import { readSettings } from '../settings.ts';
import { cleanUps } from './clean-ups.ts';

export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export async function inPostgres(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'deckade-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty database: in PostgreSQL when TEST_DATABASE_URL names one, else an SQLite file. */
export async function scratchDatabase() {
  if (!POSTGRES_URL) return join(scratchFolder(), 'deckade.sqlite');
  const name = `test_${randomId()}`;
  await inPostgres(`create database ${name}`);
  cleanUps.push(() => inPostgres(`drop database if exists ${name} with (force)`));
  return new URL(`/${name}`, POSTGRES_URL).href;
}

/**
 * The real server on a scratch database, closed when the file's tests end. Starting takes a second, so share one:
 * `const server = await testServer()` at the top of a file. Set `server.clock.now` to move its time.
 */
export async function testServer(
  environment = {},
  place = undefined,
  clock = { now: Date.parse('2026-12-23T12:00:00Z') },
) {
  place ??= await scratchDatabase();
  const settings = readSettings({ LOG_LEVEL: 'error', ...environment }).value;
  const server = await buildServer({
    db: await openDatabase(place),
    settings,
    secret: randomId(),
    now: () => clock.now,
  });
  cleanUps.push(() => server.app.close());

  /** Gives `{ status, body, headers }`. `input` may hold `params`, `query`, `body`, and options of Fastify's inject. */
  async function call(name, { params, query, body, headers, ...rest } = {}, token = undefined) {
    const [method, url] = addressOf(name, { params, query });
    const response = await server.app.inject({
      method,
      url,
      body,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(Buffer.isBuffer(body) && { 'content-type': 'application/octet-stream' }),
        ...headers,
      },
      ...rest,
    });
    const isJson = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      body: isJson ? response.json() : response.rawPayload,
      headers: response.headers,
    };
  }

  /** A device: the player's fields, the token, and `call` with that token. */
  const deviceOf = ({ token, player }) => ({ ...player, token, call: (name, input) => call(name, input, token) });
  let listening;
  return {
    ...server,
    place,
    clock,
    call,
    deviceOf,
    guest: async () => deviceOf((await call('POST /api/guests')).body),
    /** Its address on loopback, for sockets. */
    listen: () => (listening ??= server.app.listen({ host: '127.0.0.1', port: 0 })),
  };
}
