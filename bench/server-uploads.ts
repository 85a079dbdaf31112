import { contentOnDisk } from '#content/source.ts';
import { localDateAt } from '#core/calendar.ts';
import { hashContent } from '#core/hash.ts';
import { chunks, itemAt, range, sum } from '#core/lists.ts';
import type { GameTypes } from '#core/rules.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION } from '#core/run-record.ts';
import { builtInContents } from '#games/built-in.ts';
import type { Game } from '#games/game.ts';
import { oddyssey } from '#games/oddyssey/game.ts';
import { playBot, type Skill } from '#games/play-bot.ts';
import { towerDefense } from '#games/tower-defense/game.ts';
import { randomId } from '#server/ids.ts';
import type { Figure } from './figure.ts';
import type { Call, ServerProcess } from './server-process.ts';
import { PLAYERS, tokenOf } from './server-seed.ts';

/** Enough for several rounds of every sweep that follows an upload. */
const UPLOADS = { toWarmUp: 2000, measured: 10_000, inTurn: 100 };
const RUNS_A_SITTING = 4;

type Playable = { game: Game; content: GameTypes['content']; contentHash: string };

function playables(game: Game): Playable[] {
  return builtInContents(game, contentOnDisk(), localDateAt(Date.now(), 0))
    .filter(({ language }) => language === 'en')
    .map(({ content }) => ({ game, content, contentHash: hashContent(content) }));
}

const THEMES = playables(oddyssey).filter(({ content }) => !('deck' in content));
export const THEME_IDS = THEMES.map(({ content }) => content.subject.id);

function uploadOf(player: number, { game, content, contentHash }: Playable, options: unknown, skill: Skill): Call {
  const [id, seed, startedAt] = [randomId(), randomId(), Date.now()];
  const { run, outcome, actions } = playBot(game, { content, options, seed }, skill);
  const { id: gameId, rulesVersion } = game.rules;
  const header = { format: RUN_FORMAT, version: RUN_FORMAT_VERSION, id, game: gameId, rulesVersion, contentHash };
  const deal = { subject: content.subject, seed, options, startedAt, localDate: localDateAt(startedAt, 0) };
  const body = JSON.stringify({ ...header, ...deal, clockMs: run.nowMs, outcome, actions });
  return { path: '/api/runs', token: tokenOf(player), body };
}

export function usualUploads(count = UPLOADS.toWarmUp + UPLOADS.measured): Call[] {
  return range(count).map((index) => {
    const sitting = Math.floor(index / RUNS_A_SITTING);
    const theme = itemAt(THEMES, sitting % THEMES.length);
    return uploadOf((sitting * 7919) % PLAYERS, theme, { mode: 'standard' }, { accuracy: 0.8, paceMs: 3500 });
  });
}

export function longUploads(): Call[] {
  const skill = { accuracy: 1, paceMs: 3000 };
  return [
    uploadOf(1, itemAt(playables(towerDefense), 0), { level: 3, relaxed: false }, skill),
    uploadOf(2, itemAt(THEMES, 0), { mode: 'endless' }, skill),
  ];
}

type Cost = { ms: number; cpuMs: number };

/** The servers take turns, so that both meet the same disk and the same load. */
async function costsOf(servers: ServerProcess[], uploads: Call[]): Promise<Cost[]> {
  const before = await Promise.all(servers.map((server) => server.usage()));
  const times = servers.map((): number[] => []);
  for (const turn of chunks(uploads, UPLOADS.inTurn))
    for (const [index, server] of servers.entries())
      for (const upload of turn) itemAt(times, index).push((await server.time(upload))[0]);
  const after = await Promise.all(servers.map((server) => server.usage()));
  return times.map((each, index) => ({
    ms: sum(each) / uploads.length,
    cpuMs: (itemAt(after, index).cpuMs - itemAt(before, index).cpuMs) / uploads.length,
  }));
}

export async function uploadCost(deckade: ServerProcess, bare: ServerProcess, uploads: Call[]): Promise<Figure[]> {
  await costsOf([deckade, bare], uploads.slice(0, UPLOADS.toWarmUp));
  const costs = await costsOf([deckade, bare], uploads.slice(UPLOADS.toWarmUp));
  const [ours, baseline] = [itemAt(costs, 0), itemAt(costs, 1)];
  const figure = (what: string, key: keyof Cost): Figure => ({
    name: `Checking and storing an Oddyssey run, ${what}`,
    value: ours[key] / baseline[key],
    unit: '× a bare insert',
    atMost: 3,
    baseline: `${ours[key].toFixed(2)} ms against ${baseline[key].toFixed(2)} ms`,
  });
  return [figure('time per request', 'ms'), figure('CPU per request', 'cpuMs')];
}

/** The longest that another request waits while long runs are checked. */
export async function longestStall(deckade: ServerProcess, uploads: Call[]): Promise<Figure> {
  const waits: number[] = [];
  const took: number[] = [];
  for (const upload of uploads) {
    const checked = deckade.time(upload).then(([ms]) => took.push(ms));
    const state = { isDone: false };
    checked.catch(() => {}).finally(() => (state.isDone = true));
    // Each from another player, to stay within the rate limit.
    while (!state.isDone) waits.push((await deckade.time({ path: '/api/me', token: tokenOf(waits.length) }))[0]);
    await checked;
  }
  return {
    name: 'The slowest other request during a long replay',
    value: waits.reduce((longest, ms) => Math.max(longest, ms), 0),
    unit: 'ms',
    atMost: 50,
    baseline: `of ${waits.length}, while two checks took ${took.map(Math.round).join(' and ')} ms`,
  };
}
