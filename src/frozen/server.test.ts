import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { restore } from '#server/backup/restore.ts';
import { enter } from '#server/live/testing/rooms.ts';
import { scratchDatabase, scratchFolder, testServer } from '#server/testing/server.ts';
import { RELEASES } from './testing/releases.ts';

const SOURCES = {
  async database({ bytes }) {
    const place = join(scratchFolder(), 'deckade.sqlite');
    new Sqlite(place).exec(`pragma foreign_keys = off; begin; ${bytes('database.sql')} commit;`).close();
    return place;
  },
  async backup({ bytes }) {
    const [file, place] = [join(scratchFolder(), 'backup.sqlite'), await scratchDatabase()];
    writeFileSync(file, gunzipSync(bytes('server-backup.sqlite.gz')));
    await restore(file, place, join(file, '..'));
    return place;
  },
};

const CASES = RELEASES.flatMap((release) => Object.keys(SOURCES).map((source) => ({ ...release, source })));

const [mai, ken, pest] = ['Mai', 'Ken', 'Pest'].map((alias) => ({ alias }));

describe.for(CASES)('the $source of $version', (release) => {
  const keys = release.json('keys.json');
  let server;
  // The clock is the sample's, so nothing in it has run out.
  beforeAll(async () => {
    server = await testServer({}, await SOURCES[release.source](release), { now: keys.now });
  });
  const as = async (who, name, input) => (await server.call(name, input, keys.tokens[who])).body;

  async function expectOwnWork() {
    const signedIn = await server.call('POST /api/sessions', { body: { username: 'mai', password: 'purple tram 42' } });
    expect(signedIn.body.player).toMatchObject({ alias: 'Mai', role: 'member' });
    const { runs, reviews, documents } = await as('mai', 'GET /api/changes', { query: { own: 'true' } });
    expect(runs).toHaveLength(7);
    expect(runs.slice(0, 4)).toMatchObject(
      ['this-or-that', 'whenabouts', 'oddyssey', 'tower-defense'].map((game) => ({
        trust: 'replay-checked',
        record: { game, seed: 'f'.repeat(32), localDate: '2026-12-23', outcome: { score: keys.scores[game] } },
      })),
    );
    for (const { record } of runs) {
      const { status } = await server.call(
        'GET /api/blobs/:hash',
        { params: { hash: record.contentHash } },
        keys.tokens.mai,
      );
      expect(status, `the content of a run of ${record.game}`).toBe(200);
    }
    expect(reviews.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
      { kind: 'history', rows: [['plain-1', 1_797_940_800_000, 4, 0]] },
      { kind: 'review', deckId: 'frozen-deck', itemId: 'rich', rating: 3, minutesAheadOfUtc: 420 },
      { kind: 'undo', reviewId: 'undone' },
      { kind: 'review', itemId: 'plain-0' },
    ]);
    expect(documents).toMatchObject([{ key: 'frozen-deck' }, { key: 'theme', body: { value: 'light' } }]);
    const blob = async (hash) => String(await as('mai', 'GET /api/blobs/:hash', { params: { hash } }));
    expect(JSON.parse(await blob(documents[0].body.blob)).deck.title).toBe('Thủ đô 首都');
    expect(await blob(keys.picture)).toContain('<circle r="40"/>');
  }

  test('serves runs, reviews, decks and pictures to the old token, and takes the old password', expectOwnWork);

  test('keeps roles, suspensions, Google links and recovery codes', async () => {
    expect(await as('ken', 'GET /api/account')).toMatchObject({ username: 'ken', google: true });
    expect(await as('admin', 'GET /api/admin/accounts', { query: { among: 'suspended' } })).toMatchObject({
      accounts: [{ ...pest, suspension: 'Noise' }],
    });
    const body = { username: 'learner', recoveryCode: keys.recoveryCode, newPassword: 'another tram 43' };
    expect((await server.call('POST /api/sessions/recovery', { body })).body.player).toMatchObject({
      alias: 'Learner',
    });
  });

  test('keeps friends, challenges, teams and the feed', async () => {
    expect(await as('ken', 'GET /api/friends')).toMatchObject({ friends: [mai], blocked: [pest] });
    expect((await as('mai', 'GET /api/challenges')).challenges).toMatchObject([
      { status: 'invited', other: ken, isChallenger: false },
      { status: 'finished', verdict: 'won', subject: { title: 'Thủ đô 首都' }, theirs: { right: 0 } },
    ]);
    expect((await as('mai', 'GET /api/teams')).team).toMatchObject({
      name: 'Otters',
      size: 2,
      members: expect.arrayContaining([expect.objectContaining({ ...mai, isLeader: true })]),
    });
    expect(await as('guest', 'GET /api/teams')).toMatchObject({ invites: [{ name: 'Otters', leader: mai }] });
    const { isSharing, entries } = await as('guest', 'GET /api/feed');
    expect(isSharing).toBe(false);
    expect(entries).toContainEqual(expect.objectContaining({ achievement: 'event-champion' }));
  });

  test('keeps progress, boards, matches, events and links', async () => {
    expect((await as('mai', 'GET /api/progress')).earned).toEqual(expect.arrayContaining(['all-rounder', 'duellist']));
    const query = { game: 'oddyssey', subject: 'geography', options: '{"mode":"standard"}' };
    expect(await as('mai', 'GET /api/matches/teams', { query })).toMatchObject({ own: { rank: 1, score: 4 } });
    expect(await as('mai', 'GET /api/events/:id', { params: { id: keys.eventId } })).toMatchObject({
      isFinal: true,
      standings: {
        top: [
          { player: mai, right: 3 },
          { player: ken, right: 2 },
        ],
      },
    });
    // The learner's run was still on its way to the boards.
    expect(await as('ken', 'GET /api/boards/weekly')).toMatchObject({
      top: [{ player: mai }, { player: { alias: 'Learner' }, score: 6 }, { player: ken }],
    });
    expect(await as('ken', 'GET /api/run-links/:key', { params: { key: keys.runLink } })).toMatchObject({
      sharer: mai,
      seed: 'f'.repeat(32),
    });
    const { blob } = await as('ken', 'GET /api/deck-links/:key', { params: { key: keys.deckLink } });
    const deck = await as('ken', 'GET /api/blobs/:hash', { params: { hash: blob }, query: { grant: keys.deckLink } });
    expect(String(deck)).toContain('とうきょう');
  });

  test("keeps classes, their reports and the pupils' seats", async () => {
    const host = (route, key) => as('mai', `POST /api/classes/host/${route}`, { body: { key } });
    expect((await host('report', keys.classKey)).pupils).toMatchObject([
      { name: 'Phúc', result: { place: 1, attempts: 1 } },
    ]);
    expect((await host('view', keys.classKey)).banned).toEqual([{ seat: 2, name: 'Yui' }]);
    expect((await host('report', keys.homeworkKey)).pupils).toMatchObject([{ name: 'Lan' }]);
    const pupil = await enter(await server.listen(), keys.homeworkToken);
    pupil.socket.close();
    expect([pupil.room.seat.name, pupil.room.room.attempts, pupil.run.taken]).toEqual(['Lan', 2, 3]);
  });

  test('keeps edited content, reports, figures and push', async () => {
    const place = { params: { bank: 'oddyssey' }, query: { subject: 'geography', item: 'continents' } };
    expect((await as('admin', 'GET /api/admin/content/:bank/question', place)).value.en.prompt).toBe(
      'Which is no continent?',
    );
    const waiting = async (kind) => (await as('admin', 'GET /api/admin/questions', { query: { kind } })).questions;
    expect(await waiting('report')).toMatchObject([{ notes: [{ note: 'Check this' }] }]);
    expect(await waiting('submission')).toMatchObject([{ title: 'Which is not a Baltic port?' }]);
    expect((await as('admin', 'GET /api/admin/errors')).groups).toMatchObject([{ kind: 'TypeError', count: 1 }]);
    expect((await as('admin', 'GET /api/admin/figures')).games).toContainEqual(
      expect.objectContaining({ game: 'tower-defense', finished: 1 }),
    );
    // With another key, every subscription would be void.
    expect(await as('ken', 'GET /api/push/key')).toEqual({ key: keys.pushKey });
  });

  test("still serves a player's own work ten years on", async () => {
    server.clock.now += 3650 * DAY_MS;
    await server.sweeps.runAll();
    await expectOwnWork();
  });
});
