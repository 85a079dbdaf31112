import { itemAt } from '#core/lists.ts';
import {
  levelOf,
  ticksAt,
  type Creature,
  type Field,
  type FieldEvent,
  type Shot,
  type Tower,
} from '#games/tower-defense/field.ts';
import { boardOf, placeOnRoad, type Board, type Point } from '#games/tower-defense/road.ts';
import { CREATURES } from '../art/creatures.ts';
import { castleAt } from '../art/maps.ts';
import { ART_PER_UNIT, flat, line, oval, solid, type Drawing } from '../art/shapes.ts';
import { BARRELS, CASTLE, towerBody } from '../art/towers.ts';
import type { Brush } from './brush.ts';
import { effectsOf, paintEffect, type Effect } from './effects.ts';

const ARROW: Drawing = [
  line('M-20 0h30', 'outline', 5),
  solid('M8 -7l15 7l-15 7Z', 'white'),
  line('M-22 0h7', 'red', 9),
];
const SHELL: Drawing = [solid(oval(0, 0, 11), 'iron'), flat(oval(-3, -4, 3.5), 'shine')];
/** Under a chilled creature, which keeps the colour that it is known by. */
const FLOE: Drawing = [
  solid('M-38 26l-3 -22l13 10l5 -9h46l5 9l13 -10l-3 22l-14 12h-48Z', 'ice'),
  line('M-22 31h14', 'white', 4),
];
const LANE = 130;
const JOLT_MS = 260;
const FLINCH_MS = 110;
const SHELL_ARC = 70;
const ARROW_SLIT = 14;

/** A tower's range, drawn around a spot. */
export interface Reach {
  spot: number;
  range: number;
}

/** Paints the field, and remembers only what is for show: recoil, flinches and flourishes. */
export interface Scene {
  notice(event: FieldEvent): void;
  paint(brush: Brush, field: Field, reach: Reach | undefined, calm: boolean): void;
}

interface Frame {
  brush: Brush;
  field: Field;
  board: Board;
  /** The field's time, with the fraction of a tick. */
  ticks: number;
  nowMs: number;
  calm: boolean;
}

interface Walker extends Point {
  creature: Creature;
}

/** Nearer creatures cover farther ones, but nothing covers the boss. */
const depthOf = ({ creature, y }: Walker): number => (creature.kind === 'boss' ? Number.MAX_SAFE_INTEGER : y);

const inArt = ({ x, y }: Point): Point => ({ x: x * ART_PER_UNIT, y: y * ART_PER_UNIT });

/** Where a creature is between two ticks. */
function pointOf({ board, field, ticks }: Frame, creature: Creature, ahead = 0): Point {
  const distance = Math.min(board.length, creature.distance + creature.speed * (ticks - field.tick) + ahead);
  const walker = { x: creature.x, y: creature.y, distance };
  placeOnRoad(board, walker);
  // Off the middle of the road by turns, so that a crowd does not hide in single file.
  const lane = creature.kind === 'boss' ? 0 : ((creature.id % 3) - 1) * LANE;
  return inArt({ x: walker.x + lane, y: walker.y + lane * 0.7 });
}

function paintReach({ brush, board }: Frame, { spot, range }: Reach): void {
  const { x, y } = inArt(itemAt(board.spots, spot));
  brush.disc(x, y, range * ART_PER_UNIT, 'range');
  brush.ring(x, y, range * ART_PER_UNIT, 'dark', 8);
  brush.ring(x, y, range * ART_PER_UNIT, 'white', 4);
}

function paintCreature(frame: Frame, { creature, x, y }: Walker, flinching: boolean): void {
  const { brush, calm, ticks, field } = frame;
  const stride = calm ? 0 : Math.sin((creature.distance + creature.speed * (ticks - field.tick)) / 85);
  const facing = pointOf(frame, creature, 300).x < x ? -1 : 1;
  if (creature.chilledUntil > 0) brush.stamp(FLOE, x, y, { scaleX: creature.kind === 'boss' ? 1.6 : 1 });
  brush.stamp(CREATURES[creature.kind], x, y - 6 - Math.abs(stride) * 5, {
    scaleX: facing * 1.1,
    scaleY: 1.1,
    turn: stride * 0.08,
    tint: flinching && !calm ? 'white' : undefined,
  });
}

function paintHealth(frame: Frame, { creature, x, y }: Walker): void {
  const isBoss = creature.kind === 'boss';
  if (creature.health === creature.fullHealth && !isBoss) return;
  const width = isBoss ? 96 : 48;
  const top = y - (isBoss ? 104 : 60);
  const share = creature.health / creature.fullHealth;
  frame.brush.bar(x - width / 2 - 2.5, top - 2.5, width + 5, 12, 'dark');
  frame.brush.bar(x - width / 2, top, Math.max(2, width * share), 7, share > 0.35 ? 'health' : 'red');
}

function paintShot(frame: Frame, shot: Shot): void {
  const { brush, board, field, ticks } = frame;
  const progress = (ticks - shot.firedAt) / (shot.landsAt - shot.firedAt);
  const target = shot.splash > 0 ? undefined : field.creatures.find(({ id }) => id === shot.target);
  const from = inArt(itemAt(board.spots, shot.spot));
  const to = target ? pointOf(frame, target) : inArt(shot);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [x, y] = [from.x + dx * progress, from.y + dy * progress];
  if (shot.splash === 0) return brush.stamp(ARROW, x, y - ARROW_SLIT, { turn: Math.atan2(dy, dx) });
  brush.disc(x, y, 9, 'shadow');
  brush.stamp(SHELL, x, y - 20 * (1 - progress) - 4 * SHELL_ARC * progress * (1 - progress));
}

export function createScene(): Scene {
  const noticed: FieldEvent[] = [];
  const joltedAt = new Map<number | 'castle', number>();
  const aims = new Map<number, number>();
  let wounds = new Map<number, { health: number; atMs: number }>();
  let seenTick = 0;
  let still: unknown[] = [];
  let effects: { effect: Effect; fromMs: number }[] = [];

  /** From 1 at the jolt down to 0. */
  const joltOf = ({ nowMs, calm }: Frame, what: number | 'castle'): number =>
    calm ? 0 : Math.max(0, 1 - (nowMs - (joltedAt.get(what) ?? -Infinity)) / JOLT_MS);

  function catchUp({ field, board, nowMs }: Frame): void {
    for (const event of noticed.splice(0)) {
      effects.push(...effectsOf(event, field).map((effect) => ({ effect, fromMs: nowMs })));
      if ('spot' in event) joltedAt.set(event.spot, nowMs);
      if (event.type === 'life-lost') joltedAt.set('castle', nowMs);
    }
    effects = effects.filter(({ effect, fromMs }) => nowMs - fromMs < effect.lastsMs);
    if (field.tick === seenTick) return;
    seenTick = field.tick;
    for (const shot of field.shots) {
      const from = itemAt(board.spots, shot.spot);
      aims.set(shot.spot, Math.atan2(shot.y - from.y, shot.x - from.x));
    }
    wounds = new Map(
      field.creatures.map(({ id, health }) => {
        const last = wounds.get(id) ?? { health, atMs: -Infinity };
        return [id, last.health === health ? last : { health, atMs: nowMs }];
      }),
    );
  }

  function paintTower(frame: Frame, { kind, tier }: Tower, spot: number): void {
    const { x, y } = inArt(itemAt(frame.board.spots, spot));
    const jolt = joltOf(frame, spot);
    frame.brush.stamp(towerBody(kind, tier), x, y - 6 + jolt * 3, {
      scaleX: 1.1 + jolt * 0.07,
      scaleY: 1.1 - jolt * 0.08,
    });
    if (kind !== 'cannon') return;
    const barrel = itemAt(BARRELS, tier);
    const turn = aims.get(spot) ?? -0.5;
    const recoil = jolt * 10;
    frame.brush.stamp(barrel.drawing, x - Math.cos(turn) * recoil, y - 6 + barrel.y - Math.sin(turn) * recoil, {
      turn,
    });
  }

  /** Between waves nothing moves, and the last picture can stay. */
  function isUnchanged(frame: Frame, reach: Reach | undefined): boolean {
    const { brush, field } = frame;
    const isMoving =
      field.creatures.length + field.shots.length + effects.length > 0 ||
      [...joltedAt.keys()].some((what) => joltOf(frame, what) > 0);
    const before = still;
    still = isMoving
      ? []
      : [brush, reach, field.lives, field.towers.map((tower) => tower && tower.kind + tower.tier).join()];
    return !isMoving && still.every((part, index) => part === before[index]);
  }

  return {
    notice: (event) => void noticed.push(event),
    paint(brush, field, reach, calm) {
      const level = levelOf(field);
      const nowMs = performance.now();
      const frame = { brush, field, board: boardOf(level), ticks: ticksAt(field, field.ms), nowMs, calm };
      catchUp(frame);
      if (isUnchanged(frame, reach)) return;
      brush.clear();
      if (reach) paintReach(frame, reach);
      const walkers = field.creatures
        .map((creature): Walker => ({ creature, ...pointOf(frame, creature) }))
        .toSorted((a, b) => depthOf(a) - depthOf(b));
      for (const walker of walkers) {
        paintCreature(frame, walker, nowMs - (wounds.get(walker.creature.id)?.atMs ?? -Infinity) < FLINCH_MS);
      }
      for (const [spot, tower] of field.towers.entries()) if (tower) paintTower(frame, tower, spot);
      const [x, y] = castleAt(level);
      const jolt = joltOf(frame, 'castle');
      brush.stamp(CASTLE, x + Math.sin(jolt * 14) * 7, y, { tint: jolt > 0 || field.lives === 0 ? 'red' : undefined });
      for (const { effect, fromMs } of effects) paintEffect(brush, effect, (nowMs - fromMs) / effect.lastsMs, calm);
      for (const walker of walkers) paintHealth(frame, walker);
      if (field.status === 'playing') for (const shot of field.shots) paintShot(frame, shot);
    },
  };
}
