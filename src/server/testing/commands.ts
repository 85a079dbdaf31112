import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { addressOf } from '#api/address.ts';
import { PACKAGE_ROOT } from '#content/package-root.ts';
import { isPostgres } from '../database/kind.ts';
import { scratchFolder } from './server.ts';

/** Vitest builds it first. It starts in less than half the time that the source takes. */
const COMMAND = join(PACKAGE_ROOT, 'dist/cli/main.js');

/** The settings with which a command finds a scratch database. */
export function settingsFor(place) {
  return isPostgres(place) ? { DATABASE_URL: place } : { DECKADE_DATA: join(place, '..') };
}

/** The real command, with these settings alone. It is killed when the test ends. */
function start(args, settings, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [COMMAND, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ code: code ?? signal, ...output }));
  const end = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => end('SIGKILL'));
  return { child, ended, end };
}

/** Gives `{ code, stdout, stderr }`. */
export const runCommand = (args, settings) => start(args, settings).ended;

export const SERVE = ['serve', '--host', '127.0.0.1', '--port', '0'];

export async function startServing(settings, cwd = undefined) {
  const { child, ended, end } = start(SERVE, settings, cwd);
  const first = await Promise.race([once(child.stdout, 'data'), ended]);
  if (!Array.isArray(first)) throw new Error(`The server did not start: ${first.stderr}`);
  const [url] = /http:\S+/.exec(String(first));

  async function call(name, { body, ...parts } = {}, token = undefined) {
    const [method, path] = addressOf(name, parts);
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await fetch(url + path, { method, headers, ...(body && { body: JSON.stringify(body) }) });
    return { status: response.status, body: await response.json() };
  }
  return { url, call, end };
}
