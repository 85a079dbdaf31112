import type Sqlite from 'better-sqlite3';
import { DAY_MS, weekAt } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { randomFrom, seedFrom, type Random } from '#core/random.ts';
import { ACHIEVEMENTS } from '#progress/achievements.ts';
import { standingOf, WEEKLY_CARDS } from '#server/boards/keys.ts';
import { eventBoard, weekBoard } from '#server/teams/totals.ts';
import { idAt, inserterFor, PLAYERS, PLAYERS_WITH_FRIENDS } from './server-seed.ts';

/** They follow the players who have the usual number of friends, and have as many as one can. */
export const POPULAR = { players: 100, friendsEach: 500 };
const TEAM_SIZE = 5;
export const TEAMS = PLAYERS / TEAM_SIZE;
export const EVENT_ID = 'bench';
const ACHIEVEMENTS_EACH = 5;

const playerAt = (index: number): string => idAt(index % PLAYERS, PLAYERS);
/** A team's members are far apart, as they would be among random ids. */
const teamOf = (player: number): string => idAt(player % TEAMS, TEAMS);

/** Each player has achievements, and has won one challenge and lost another. */
function fillFeeds(sqlite: Sqlite.Database, random: Random, nowMs: number): void {
  const into = inserterFor(sqlite);
  const friendships = into('friendships', 'playerId, otherId, createdAt');
  const achievements = into('achievements', 'playerId, achievement, atMs');
  const challenges = into(
    'challenges',
    'id, challengerId, friendId, createdAt, expiresAt, status, game, rulesVersion, contentHash, subject, options, seed, grantKey',
  );
  const results = into('challengeRuns', 'challengeId, playerId, verdict, settledAt, runId, mark, rank');
  const lately = (): number => nowMs - random.below(30 * DAY_MS);

  for (const popular of range(POPULAR.players).map((index) => PLAYERS_WITH_FRIENDS + index))
    for (const friend of range(POPULAR.friendsEach))
      friendships.run(playerAt(popular), playerAt(popular + (friend + 1) * 197), nowMs);
  for (const player of range(PLAYERS)) {
    const [id, rivalId, at] = [playerAt(player), playerAt(player + PLAYERS_WITH_FRIENDS), lately()];
    for (const achievement of ACHIEVEMENTS.slice(0, ACHIEVEMENTS_EACH)) achievements.run(id, achievement.id, lately());
    challenges.run(id, id, rivalId, at, at, 'finished', 'oddyssey', 1, '', '{}', '{}', '', '');
    results.run(id, id, 'won', at, '', '{}', '[]');
    results.run(id, rivalId, 'lost', at, '', '{}', '[]');
  }
}

/** Every player is in a team, and has played in one event. */
function fillTeams(sqlite: Sqlite.Database, random: Random, nowMs: number): void {
  const into = inserterFor(sqlite);
  const teams = into('teams', 'id, name');
  const members = into('teamMembers', 'playerId, teamId, isLeader, joinedAt, cardsBefore');
  const scores = into('teamScores', 'playerId, eventId, teamId, score');
  const entries = into(
    'eventEntries',
    'eventId, playerId, joinedAt, at, standing, score, minutesAheadOfUtc, runs, correct, asked',
  );
  const startsAt = nowMs - DAY_MS;
  into('events', 'id, game, subjectId, options, startsAt, endsAt, announcedAt').run(
    EVENT_ID,
    'oddyssey',
    'geography',
    '{}',
    startsAt,
    nowMs + DAY_MS,
    startsAt,
  );

  for (const team of range(TEAMS)) teams.run(teamOf(team), `Team ${team}`);
  for (const player of range(PLAYERS)) {
    const [id, at, score] = [playerAt(player), startsAt + random.below(DAY_MS), random.between(1, 60)];
    members.run(id, teamOf(player), Number(player < TEAMS), 0, 0);
    entries.run(EVENT_ID, id, at, at, standingOf([score]), score, 0, 1, 0, 0);
    scores.run(id, EVENT_ID, teamOf(player), score);
  }
  const sum = (board: string, from: string, ...values: unknown[]): unknown =>
    sqlite
      .prepare(
        `insert into teamTotals (teamId, board, at, size, score) select teamId, ?, ?, count(*), sum(score) from ${from} group by teamId`,
      )
      .run(board, nowMs, ...values);
  sum(eventBoard(EVENT_ID), 'teamScores');
  const week = weekAt(nowMs);
  sum(
    weekBoard(week),
    'teamMembers cross join boardBests using (playerId) where week = ? and board = ?',
    week,
    WEEKLY_CARDS,
  );
}

export function fillFeedsAndTeams(sqlite: Sqlite.Database, nowMs: number): void {
  const random = randomFrom(seedFrom('bench'), 'feed');
  fillFeeds(sqlite, random, nowMs);
  fillTeams(sqlite, random, nowMs);
}
