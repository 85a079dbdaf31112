import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Overview } from '#api/figures.ts';
import { chunks, itemAt, range, sum } from '#core/lists.ts';
import { DAYS, seedAdminTables, subjectsAt } from './admin-seed.ts';
import { percentile, type Figure } from './figure.ts';
import { startProcess, type ServerProcess } from './server-process.ts';
import { seedDatabase, tokenOf } from './server-seed.ts';
import { THEME_IDS, usualUploads } from './server-uploads.ts';

const READS = 15;
const BACKLOG = 200;
const TWO_SWEEPS_MS = 2500;
const token = tokenOf(0);

async function read<Answer>(deckade: ServerProcess, path: string): Promise<Answer> {
  return JSON.parse((await deckade.time({ path: `/api/admin${path}`, token }))[1]) as Answer;
}

/** The first read counts too, since an admin seldom finds anything in a cache. */
async function readTime(deckade: ServerProcess, name: string, path: string): Promise<Figure> {
  const answers: [number, string][] = [];
  for (const _ of range(READS)) answers.push(await deckade.time({ path: `/api/admin${path}`, token }));
  const times = answers.map(([ms]) => ms);
  return {
    name: `Admin, ${name}, slowest of ${READS}`,
    value: Math.max(...times),
    unit: 'ms',
    atMost: 200,
    baseline: `median ${percentile(times, 0.5).toFixed(1)} ms, ${(itemAt(answers, 0)[1].length / 1000).toFixed(1)} kB`,
  };
}

async function pageTimes(deckade: ServerProcess): Promise<Figure[]> {
  const largest = itemAt(
    subjectsAt(Date.now()).toSorted((a, b) => b.questions.length - a.questions.length),
    0,
  );
  const pages = {
    'the navigation': '',
    'figures of 30 days': '/figures?days=30',
    'figures of a year': `/figures?days=${DAYS}`,
    [`a year's answers to ${largest.questions.length} questions`]: `/figures/questions?days=${DAYS}&game=${largest.game}&subject=${largest.id}`,
    reports: '/reports',
    accounts: '/accounts',
    'a search of accounts': '/accounts?name=9999',
    'an account': `/accounts/${'0'.repeat(12).padEnd(32, '5')}`,
    events: '/events',
    errors: '/errors',
    'reported questions': '/questions?kind=report',
    'a late page of reported questions': '/questions?kind=report&from=500',
    'submitted questions': '/questions?kind=submission',
    puzzles: '/content/whenabouts',
    'a search of puzzles': '/content/whenabouts/questions?search=king',
    'a search of themes': '/content/oddyssey/questions?search=river',
    'a theme': '/content/oddyssey/subject?subject=geography',
  };
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries(pages)) figures.push(await readTime(deckade, name, path));
  return figures;
}

/** How long other requests wait while a burst of runs is rolled up. */
async function rollUpStall(deckade: ServerProcess, uploads: ReturnType<typeof usualUploads>): Promise<Figure> {
  const counted = async (): Promise<number> =>
    sum((await read<Overview>(deckade, '/figures?days=7')).days.slice(-2).map(({ runs }) => runs));
  let [stored, waiting] = [await counted(), 0];
  for (const some of chunks(uploads, BACKLOG / 4)) {
    for (const upload of some) await deckade.time(upload);
    stored += some.length;
    waiting = stored - (await counted());
    if (waiting >= BACKLOG) break;
  }
  const waits: number[] = [];
  for (const until = performance.now() + TWO_SWEEPS_MS; performance.now() < until; await setTimeout(1))
    waits.push((await deckade.time({ path: '/api/me', token: tokenOf(waits.length) }))[0]);
  const left = stored - (await counted());
  if (left === waiting) throw new Error('No run was rolled up while requests were timed');
  return {
    name: 'The slowest other request while runs are rolled up',
    value: Math.max(...waits),
    unit: 'ms',
    atMost: 50,
    baseline: `p99 ${percentile(waits, 0.99).toFixed(1)} ms of ${waits.length}, over ${waiting - left} runs`,
  };
}

export async function measure(): Promise<Figure[]> {
  const data = mkdtempSync(join(tmpdir(), 'deckade-'));
  let deckade: ServerProcess | undefined;
  try {
    const uploads = usualUploads(20 * BACKLOG);
    await seedDatabase(join(data, 'deckade.sqlite'), THEME_IDS, Date.now());
    seedAdminTables(join(data, 'deckade.sqlite'), Date.now());
    const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data];
    deckade = await startProcess(new URL('../dist/cli/main.js', import.meta.url), serve);
    return [...(await pageTimes(deckade)), await rollUpStall(deckade, uploads)];
  } finally {
    await deckade?.stop();
    rmSync(data, { recursive: true });
  }
}
