import type { Boards, Report } from '#api/classes.ts';
import type { Progress, RoomView } from '#api/live.ts';
import { compareProgress, placesOf } from '#api/standings.ts';
import { gameTimeAt, type RunOutcome } from '#core/driver.ts';
import { groupBy, itemAt, sum } from '#core/lists.ts';
import { countRight } from '#core/rules.ts';
import type { Miss } from '#games/lesson.ts';
import { query, type Database } from '../database/database.ts';
import type { Hooks } from '../feature.ts';
import type { Room, RoomDeal } from '../live/room.ts';
import { pupilsIn } from './seats.ts';

interface Tally {
  score: number;
  right: number;
}

/** A finished run. */
export interface Attempt extends Tally {
  seatId: string;
  round: number;
  playedMs: number;
  /** Without the skipped ones. */
  answers: { id: string; isRight: boolean }[];
  misses: Miss[];
}

export type Round = Report['rounds'][number] & { deal: RoomDeal };

/** The engine's hooks hear of every kind of room. */
export async function isClass(db: Database, roomId: string): Promise<boolean> {
  return (await query(db, 'select 1 from classes where "roomId" = ?', [roomId])).length > 0;
}

export const keepResult: Hooks['liveRunEnded'][number] = async (trx, { stored: { id, roomId }, live }) => {
  const { outcome, state, clock, nowMs } = live.run;
  if (!outcome || !(await isClass(trx, roomId))) return;
  await trx
    .insertInto('classResults')
    .values({
      runId: id,
      roomId,
      score: outcome.score,
      rightAnswers: countRight(outcome.items),
      playedMs: Math.round(gameTimeAt(clock, nowMs) * clock.factor),
      misses: JSON.stringify(live.game.lesson.misses(state)),
    })
    .execute();
};

export async function roundsOf(db: Database, roomId: string): Promise<Round[]> {
  const rows = await db.selectFrom('classRounds').selectAll().where('roomId', '=', roomId).orderBy('round').execute();
  return rows.map(({ round, startedAt, date, deal: json }) => {
    const deal = JSON.parse(json) as RoomDeal;
    return { round, startedAt, date: date ?? undefined, deal, game: deal.game, subject: deal.subject };
  });
}

function resultsIn(db: Database, roomId: string) {
  return db
    .selectFrom('classResults')
    .innerJoin('liveRuns', 'liveRuns.id', 'classResults.runId')
    .select(['seatId', 'round', 'score', 'rightAnswers as right'])
    .where('classResults.roomId', '=', roomId);
}

/** In the order played. */
export async function attemptsIn(
  db: Database,
  roomId: string,
  only: { round: number } | { seatId: string },
): Promise<Attempt[]> {
  const rows = await resultsIn(db, roomId)
    .select(['playedMs', 'misses', 'outcome'])
    .where((where) => where.and(only))
    .orderBy('attempt')
    .execute();
  return rows.map(({ misses, outcome, ...row }) => ({
    ...row,
    misses: JSON.parse(misses) as Miss[],
    answers: (JSON.parse(outcome ?? '') as RunOutcome).items
      .filter(({ verdict }) => verdict !== 'skipped')
      .map(({ id, verdict }) => ({ id, isRight: verdict === 'right' })),
  }));
}

const progressOf = ({ score, right }: Tally, seat = 0): Progress => [seat, score, right, 0, 0, 1];

export function bestOf<Run extends Tally>(rankBy: RoomView['rankBy'], runs: readonly Run[]): Run {
  return itemAt(
    runs.toSorted((a, b) => compareProgress(rankBy, progressOf(a), progressOf(b))),
    0,
  );
}

/** Best first. Equals share a place. */
export function ranked<Row extends Tally & { seat: number }>(
  rankBy: RoomView['rankBy'],
  rows: readonly Row[],
): (Row & { place: number })[] {
  const places = placesOf(
    rankBy,
    rows.map((row) => progressOf(row, row.seat)),
  );
  return rows.map((row) => ({ ...row, place: places.get(row.seat) ?? 0 })).toSorted((a, b) => a.place - b.place);
}

/** Overall, a pupil's best attempts of all rounds are added up. */
export async function boardsOf(db: Database, { id, round, rules: { rankBy } }: Room): Promise<Boards> {
  const pupils = await pupilsIn(db, id);
  const results = await resultsIn(db, id).execute();
  const boardOf = (counted: typeof results): Boards['latest'] => {
    const bySeat = groupBy(counted, ({ seatId }) => seatId);
    const rows = pupils.flatMap(({ id: seatId, number: seat, name }) => {
      const bests = [...groupBy(bySeat.get(seatId) ?? [], (run) => run.round).values()].map((runs) =>
        bestOf(rankBy, runs),
      );
      const total = (figure: keyof Tally): number => sum(bests.map((best) => best[figure]));
      return bests.length > 0 ? { seat, name, score: total('score'), right: total('right') } : [];
    });
    return ranked(rankBy, rows);
  };
  return { latest: boardOf(results.filter((run) => run.round === round)), overall: boardOf(results) };
}
