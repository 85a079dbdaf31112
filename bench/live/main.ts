import { EventEmitter, once } from 'node:events';
import { percentile, type Figure } from '../figure.ts';
import { report } from '../report.ts';
import { baselineCosts } from './baseline.ts';
import type { Costs, Crowd } from './measured.ts';
import { ourCosts } from './ours.ts';
import { ODDYSSEY, TOWER_DEFENSE, type Script } from './scripts.ts';

/** Most of a run of Oddyssey, so that the players who miss most reach their ends. */
const forMs = 50_000;
const CLASSES: Crowd = { rooms: 33, playersInRoom: 30, forMs };

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

function soundness(
  name: string,
  { waitsMs, answers, lost, cpuUsPerAnswer }: Costs & { lost: number },
  atMost?: number,
): Figure[] {
  const baseline = `median ${percentile(waitsMs, 0.5).toFixed(1)} ms; ${Math.round(cpuUsPerAnswer)} µs of CPU an answer`;
  return [
    { name: `${name}: the wait for a verdict, p99`, value: percentile(waitsMs, 0.99), unit: 'ms', atMost, baseline },
    { name: `${name}: answers lost`, value: lost, unit: `of ${answers}`, atMost: 0 },
  ];
}

/** Both play in the same seconds, since a shared machine's speed can halve from one minute to the next. */
async function besideBaseline(): Promise<Figure[]> {
  const signals = new EventEmitter();
  const [bare, ours] = await Promise.all([
    baselineCosts(CLASSES, once(signals, 'go')),
    ourCosts(CLASSES, ODDYSSEY, () => signals.emit('go')),
  ]);
  const ratio = (
    name: string,
    key: 'cpuUsPerAnswer' | 'rssPerPlayer' | 'bytesPerAnswer',
    atMost: number,
    show: (costs: Costs) => string,
  ): Figure => ({
    name: `990 players: ${name}`,
    value: ours[key] / bare[key],
    unit: '× the baseline',
    atMost,
    baseline: `${show(ours)} against ${show(bare)}`,
  });
  return [
    ratio('CPU an answer', 'cpuUsPerAnswer', 1, (costs) => `${Math.round(costs.cpuUsPerAnswer)} µs`),
    ratio(
      'memory a player',
      'rssPerPlayer',
      0.8,
      (costs) => `${kB(costs.rssPerPlayer)}, live heap ${kB(costs.heapPerPlayer)}`,
    ),
    ratio('bytes an answer', 'bytesPerAnswer', 0.3, (costs) => `${Math.round(costs.bytesPerAnswer)}`),
    ...soundness('990 players', ours, 50),
  ];
}

const alone = (name: string, crowd: Crowd, script: Script, atMost?: number) => async (): Promise<Figure[]> =>
  soundness(name, await ourCosts(crowd, script), atMost);

await report({
  classes: besideBaseline,
  'one-room': alone('One room of 1,000', { rooms: 1, playersInRoom: 1000, forMs }, ODDYSSEY, 150),
  crowd: alone('5,000 players', { rooms: 100, playersInRoom: 50, forMs }, ODDYSSEY, 150),
  'tower-defense': alone('Tower Defense, 990 players', CLASSES, TOWER_DEFENSE),
});
