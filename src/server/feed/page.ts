import type { FeedEntry } from '#api/feed.ts';
import type { PlayerCard } from '#api/values.ts';
import type { Subject } from '#core/rules.ts';
import { topicOf } from '#progress/boards.ts';
import type { GameBoard } from '../boards/keys.ts';
import type { Database } from '../database/database.ts';
import { contentFor } from '../events/views.ts';
import type { Services } from '../feature.ts';
import { feedRows, idOf, sharingFriends, type Row } from './rows.ts';

const ENTRIES_A_PAGE = 30;

const refsOf = (rows: readonly Row[], wanted: Row['kind']): string[] =>
  rows.filter(({ kind }) => kind === wanted).map(({ ref }) => ref);

async function challengesIn(db: Database, rows: readonly Row[]) {
  const ids = refsOf(rows, 'challenge');
  if (ids.length === 0) return [];
  return db
    .selectFrom('challenges')
    .innerJoin('challengeRuns', 'challengeId', 'challenges.id')
    .leftJoin('builtIn', (join) => join.onRef('hash', '=', 'contentHash').onRef('builtIn.game', '=', 'challenges.game'))
    .select(['challenges.id', 'challenges.game', 'challenges.subject', 'challengerId', 'friendId'])
    .select(['challengeRuns.playerId', 'verdict', 'hash as builtInHash'])
    .where('challenges.id', 'in', ids)
    .execute();
}

async function eventsIn(db: Database, rows: readonly Row[]) {
  const ids = refsOf(rows, 'event');
  return ids.length === 0 ? [] : db.selectFrom('events').selectAll().where('id', 'in', ids).execute();
}

/** All whom the feed may name. */
async function castOf(db: Database, reader: PlayerCard): Promise<Map<string, PlayerCard>> {
  const friends = db.selectFrom('players').select(['id', 'alias']).where('id', 'in', sharingFriends(db, reader.id));
  return new Map([reader, ...(await friends.execute())].map((player) => [player.id, player]));
}

export async function readFeed(
  { db, catalogue, now }: Services,
  reader: PlayerCard,
  { after, language }: { after?: string; language: string },
): Promise<{ entries: FeedEntry[]; next?: string }> {
  const widerScopes = [...new Set(['', ...catalogue.entries().map(({ subject }) => topicOf(subject.id) ?? '')])];
  const found = await feedRows(db, { readerId: reader.id, widerScopes, now: now(), after, count: ENTRIES_A_PAGE + 1 });
  const rows = found.slice(0, ENTRIES_A_PAGE);
  const [cast, challenges, events] = [await castOf(db, reader), await challengesIn(db, rows), await eventsIn(db, rows)];
  // Titles come from the catalogue alone, so nothing that a player wrote in a deck can get here.
  const builtIn = (game: string, subjectId: string): { game: string; subject?: Subject } => ({
    game,
    subject: contentFor(catalogue, { game, subjectId }, language)?.subject,
  });

  /** Undefined if what it tells of has gone since the row was read. */
  function entryOf(row: Row): FeedEntry | undefined {
    const { at, playerId, kind, ref, score } = row;
    const player = cast.get(playerId);
    if (!player) return undefined;
    const common = { id: idOf(row), at, player };
    switch (kind) {
      case 'achievement':
        return { kind, ...common, achievement: ref };
      case 'best': {
        const [game, , division, timeFactor, subjectId] = JSON.parse(ref) as GameBoard;
        return { kind, ...common, ...builtIn(game, subjectId), score, division, timeFactor };
      }
      case 'event': {
        const event = events.find(({ id }) => id === ref);
        return event && { kind, ...common, ...builtIn(event.game, event.subjectId), eventId: ref };
      }
      case 'challenge': {
        const challenge = challenges.find((one) => one.id === ref && one.playerId === playerId);
        if (!challenge?.verdict) return undefined;
        const { game, subject, builtInHash, verdict, challengerId, friendId } = challenge;
        const played = builtInHash ? builtIn(game, (JSON.parse(subject) as Subject).id) : { game };
        return {
          kind,
          ...common,
          ...played,
          verdict,
          rival: cast.get(playerId === friendId ? challengerId : friendId),
        };
      }
    }
  }

  const last = found.length > rows.length ? rows.at(-1) : undefined;
  return { entries: rows.flatMap((row) => entryOf(row) ?? []), next: last && idOf(last) };
}
