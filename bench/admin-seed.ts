import Sqlite from 'better-sqlite3';
import { FUNNEL_STEPS, PACE_BOUNDS_SECONDS, PERIODS, VISIT_BOUNDS_MINUTES } from '#api/figure-scales.ts';
import { contentOnDisk } from '#content/source.ts';
import { DAY_MS, localDateAt, utcDayAt } from '#core/calendar.ts';
import { itemAt, range } from '#core/lists.ts';
import { randomFrom, seedFrom } from '#core/random.ts';
import { builtInContents } from '#games/built-in.ts';
import { POWER_CARDS } from '#games/oddyssey/types.ts';
import { GAMES } from '#games/registry.ts';
import { topicOfQuestions } from '#server/figures/tallies.ts';
import { THEME_IDS } from './server-uploads.ts';

export const DAYS: number = Math.max(...PERIODS);
const NOTES = { reports: 20_000, submissions: 2000 };

/** Every built-in subject, with the ids of its questions. */
export function subjectsAt(nowMs: number): { game: string; id: string; questions: string[] }[] {
  return GAMES.flatMap((game) =>
    builtInContents(game, contentOnDisk(), localDateAt(nowMs, 0))
      .filter(({ language = 'en' }) => language === 'en')
      .map(({ content }) => ({
        game: game.rules.id,
        id: content.subject.id,
        questions: game.lesson.questions(content).map(({ id }) => id),
      })),
  );
}

/** The most that the totals can hold: every question, subject and bar has a row for every day of the year. */
function fillTotals(sqlite: Sqlite.Database, nowMs: number): void {
  const subjects = subjectsAt(nowMs);
  const games = GAMES.map(({ rules }) => rules.id);
  const bars = (bounds: readonly unknown[]): string[] => range(bounds.length + 1).map(String);
  const topics: [string, string[]][] = [
    ...['runs', 'answers', 'left'].map((topic): [string, string[]] => [topic, games]),
    ['visits', bars(FUNNEL_STEPS)],
    ['lengths', bars(VISIT_BOUNDS_MINUTES)],
    ['pace', games.flatMap((game) => bars(PACE_BOUNDS_SECONDS).map((bar) => `${game} ${bar}`))],
    ['aids', POWER_CARDS.map((card) => `oddyssey ${card}`)],
    ['subjects', subjects.map(({ game, id }) => `${game} ${id}`)],
    ...subjects.map(({ game, id, questions }): [string, string[]] => [topicOfQuestions(game, id), questions]),
  ];
  const insert = sqlite.prepare(
    'insert or ignore into figureTotals (topic, day, name, total, passed, skipped) values (?, ?, ?, ?, ?, 0)',
  );
  const random = randomFrom(seedFrom('bench'), 'admin');
  for (const [topic, names] of topics)
    for (const ago of range(DAYS).toReversed())
      for (const name of names) {
        const total = random.between(1, 1400);
        insert.run(topic, utcDayAt(nowMs) - ago, name, total, random.between(0, total));
      }
}

/** A quarter of the reports are on one question. */
function fillQuestionNotes(sqlite: Sqlite.Database, nowMs: number): void {
  const sets = subjectsAt(nowMs)
    .filter(({ id }) => THEME_IDS.includes(id))
    .flatMap(({ id, questions }) => questions.map((question) => [id, question] as const));
  const insert = sqlite.prepare(
    `insert into questionNotes
      (id, kind, question, bank, subject, item, language, reason, shown, note, suggestion, playerId, createdAt, settledAt)
    select id, ?, ?, 'oddyssey', ?, ?, 'en', ?, '', 'A note of usual length', ?, id, ?, 0 from players where rowid = ?`,
  );
  const question = {
    language: 'en',
    difficulty: 'easy',
    prompt: 'Which?',
    members: ['a', 'b', 'c'],
    odd: 'd',
    why: 'e',
  };
  for (const index of range(NOTES.reports + NOTES.submissions)) {
    const [subject, set] = itemAt(sets, index % 4 === 0 ? 0 : index % sets.length);
    const [kind, item, reason, suggestion] =
      index < NOTES.reports
        ? ['report', set, 'wrong', null]
        : ['submission', `own-${index}`, null, JSON.stringify(question)];
    insert.run(kind, `oddyssey ${subject} ${item}`, subject, item, reason, suggestion, nowMs - index, index + 1);
  }
}

/** Adds to `seedDatabase` what the admin pages read. Player 0 is the admin, and every second player has signed up. */
export function seedAdminTables(path: string, nowMs: number): void {
  const sqlite = new Sqlite(path);
  sqlite.exec('pragma journal_mode = memory; pragma cache_size = -500000; begin');
  fillTotals(sqlite, nowMs);
  fillQuestionNotes(sqlite, nowMs);
  sqlite.exec(`
    update players set createdAt = createdAt - (rowid * 7919 % ${DAYS}) * ${DAY_MS},
      role = case when rowid = 1 then 'admin' when rowid % 2 = 1 then 'member' else 'guest' end;
    insert into logins (playerId, username, usernameKey, passwordHash, recoveryHash)
      select id, 'user' || rowid, 'user' || rowid, hex(zeroblob(50)), hex(zeroblob(50)) from players where role != 'guest';
    insert into figureShares (id, playerId, withdrawn, day, tallies)
      select id, playerId, 0, ${utcDayAt(nowMs)} - rowid % ${DAYS}, '{}' from runs;
    insert into playerReports (playerId, otherId, createdAt, alias, reason, note)
      select one.id, other.id, ${nowMs}, other.alias, 'name', hex(zeroblob(100))
      from players one join players other on other.rowid = 20000 + (one.rowid * one.rowid) % 5003 where one.rowid <= 10000;
    insert into errorGroups (id, source, kind, message, frame, place, count, firstAt, lastAt)
      select id, iif(rowid % 2, 'client', 'server'), 'TypeError', hex(zeroblob(80)), 'home.js:1:1', '/', rowid, 0, rowid
      from players where rowid <= 400;
    insert into events (id, game, subjectId, options, startsAt, endsAt)
      select 'special-' || rowid, 'oddyssey', 'geography', '{"mode":"standard"}', 0, ${nowMs} - rowid from players where rowid <= 10;
    insert into eventEntries (eventId, playerId, joinedAt, minutesAheadOfUtc, runs, standing, at, score, correct, asked)
      select events.id, players.id, 0, 0, 1, '1', 0, 0, 0, 0 from players cross join events where players.rowid % 5 = 0;
    commit`);
  sqlite.close();
}
