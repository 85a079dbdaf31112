import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TeamBoard } from '#api/teams.ts';
import { range } from '#core/lists.ts';
import { EVENT_ID, fillFeedsAndTeams, POPULAR, TEAMS } from './feed-seed.ts';
import { percentile, type Figure } from './figure.ts';
import { startProcess, type ServerProcess } from './server-process.ts';
import { FRIENDS_EACH, PLAYERS, PLAYERS_WITH_FRIENDS, seedDatabase, tokenOf } from './server-seed.ts';
import { THEME_IDS } from './server-uploads.ts';

const READS = { toWarmUp: 20, measured: 300 };
const LIMIT_MS = 200;

/** Reads once as this player, checks the answer, and gives the time. */
type Read = (deckade: ServerProcess, token: string) => Promise<number>;

const feedPage =
  (page: number): Read =>
  async (deckade, token) => {
    let [ms, path] = [0, '/api/feed'];
    for (const _ of range(page)) {
      const [took, answer] = await deckade.time({ path, token });
      const { entries, next } = JSON.parse(answer) as { entries: unknown[]; next?: string };
      if (entries.length !== 30 || !next) throw new Error('The feed came without a full page');
      [ms, path] = [took, `/api/feed?after=${encodeURIComponent(next)}`];
    }
    return ms;
  };

const teamBoard =
  (path: string): Read =>
  async (deckade, token) => {
    const [ms, answer] = await deckade.time({ path, token });
    const { top, own, teams } = JSON.parse(answer) as TeamBoard;
    if (top.length !== 50 || !own?.rank || teams !== TEAMS)
      throw new Error(`${path} came without its top 50 or the own rank`);
    return ms;
  };

const AMONG_TEAMS = `top 50 and own rank among ${TEAMS.toLocaleString('en')} teams`;
const CASES: [name: string, read: Read, firstAsker: number, askers: number][] = [
  [`The feed, with ${FRIENDS_EACH} friends`, feedPage(1), 0, PLAYERS_WITH_FRIENDS],
  ['Its third page', feedPage(3), 0, PLAYERS_WITH_FRIENDS],
  [`The feed, with ${POPULAR.friendsEach} friends`, feedPage(1), PLAYERS_WITH_FRIENDS, POPULAR.players],
  [`The team board, ${AMONG_TEAMS}`, teamBoard('/api/boards/teams'), 0, PLAYERS],
  [`An event's team standings, ${AMONG_TEAMS}`, teamBoard(`/api/events/${EVENT_ID}/teams`), 0, PLAYERS],
];

async function readTime(
  deckade: ServerProcess,
  [name, read, firstAsker, askers]: (typeof CASES)[number],
): Promise<Figure> {
  const times: number[] = [];
  for (const index of range(READS.toWarmUp + READS.measured))
    times.push(await read(deckade, tokenOf(firstAsker + ((index * 7919) % askers))));
  const measured = times.slice(READS.toWarmUp);
  const baseline = `median ${percentile(measured, 0.5).toFixed(1)} ms`;
  return { name: `${name}, p99`, value: percentile(measured, 0.99), unit: 'ms', atMost: LIMIT_MS, baseline };
}

export async function measure(): Promise<Figure[]> {
  const data = mkdtempSync(join(tmpdir(), 'deckade-'));
  let deckade: ServerProcess | undefined;
  try {
    const nowMs = Date.now();
    await seedDatabase(join(data, 'deckade.sqlite'), THEME_IDS, nowMs, (sqlite) => fillFeedsAndTeams(sqlite, nowMs));
    const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data];
    deckade = await startProcess(new URL('../dist/cli/main.js', import.meta.url), serve);
    const figures: Figure[] = [];
    for (const one of CASES) figures.push(await readTime(deckade, one));
    return figures;
  } finally {
    await deckade?.stop();
    rmSync(data, { recursive: true });
  }
}
