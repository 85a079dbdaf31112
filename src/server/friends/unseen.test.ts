import { expect, test } from 'vitest';
import { transact } from '../database/database.ts';
import { eventsOn } from '../events/testing/events.ts';
import { duel, earn } from '../feed/testing/feed.ts';
import { answerCards, invite, ownTeam, recruit, teamOf } from '../teams/testing/teams.ts';
import { recountTeamsOf } from '../teams/totals.ts';
import { everyRow } from '../testing/rows.ts';
import { testServer } from '../testing/server.ts';
import { about, befriend } from './testing/friends.ts';

const server = await testServer();
const { newEvent, play } = eventsOn(server);
const block = (player, other) => player.call('PUT /api/blocks/:id', about(other));

/** Ann's friend, the pest, leads a team of four that has invited her, and has a part in all that she can read. */
async function pestEverywhere() {
  await server.db.deleteFrom('teams').execute();
  await server.db.deleteFrom('events').execute();
  const [ann, team, event] = [await server.guest(), await teamOf(server, 4, 'Wasps'), await newEvent()];
  const [pest, mate] = team.members;
  for (const friend of [pest, mate]) await befriend(ann, friend);
  await invite(pest, team, ann);
  await play(pest, event, 2);
  await play(mate, event, 1);
  await earn(server, pest, 'veteran');
  await duel(server, pest, ann);
  await duel(server, mate, pest);
  await server.sweeps.runAll('every five seconds');

  const pages = [
    ['GET /api/feed'],
    ['GET /api/teams'],
    ['GET /api/teams/:id', about(team)],
    ['GET /api/boards/teams'],
    ['GET /api/events/:id/teams', about(event)],
    ['GET /api/events'],
    ['GET /api/events/:id', about(event)],
    ['GET /api/boards/weekly'],
    ['GET /api/boards/weekly', { query: { among: 'friends' } }],
    ['GET /api/boards/games/:game', { params: { game: 'oddyssey' }, query: { division: 'standard' } }],
    [
      'GET /api/boards/games/:game',
      { params: { game: 'oddyssey' }, query: { division: 'standard', among: 'friends' } },
    ],
    ['GET /api/friends/search', { query: { alias: pest.alias } }],
    ['GET /api/challenges'],
  ];
  /** The pages on which Ann finds any of these texts. */
  async function pagesWith(...texts) {
    const found = [];
    for (const [route, input] of pages) {
      const { status, body } = await ann.call(route, input);
      expect([200, 404]).toContain(status);
      if (texts.some((text) => JSON.stringify(body).includes(text))) found.push(route);
    }
    return found;
  }
  expect(await pagesWith(pest.id, 'Wasps')).toEqual(pages.map(([route]) => route));
  const sums = async () => [
    (await mate.call('GET /api/boards/teams')).body.own.score,
    (await mate.call('GET /api/events/:id/teams', about(event))).body.own.score,
  ];
  return { ann, pest, mate, pagesWith, sums };
}

test.each([
  ['has blocked', block],
  ['is blocked by', (ann, pest) => block(pest, ann)],
])('a player finds no trace of someone whom she %s, nor of the team that they lead', async (_, part) => {
  const { ann, pest, pagesWith } = await pestEverywhere();
  await part(ann, pest);
  expect(await pagesWith(pest.id, 'Wasps')).toEqual([]);
});

test('a deleted account is gone from every page and table, and the sums follow', async () => {
  const { pest, mate, pagesWith, sums } = await pestEverywhere();
  const { members, score } = await ownTeam(mate);
  const { cards } = members.find(({ id }) => id === pest.id);
  expect(cards).toBeGreaterThan(0);
  expect(await sums()).toEqual([score, 3]);
  await pest.call('DELETE /api/account', { body: {} });
  expect(await server.db.selectFrom('teamTotals').select('score').orderBy('board').execute()).toEqual([
    { score: 1 },
    { score: score - cards },
  ]);
  expect(await pagesWith(pest.id)).toEqual([]);
  expect((await everyRow(server.db)).filter((row) => row.includes(pest.id))).toEqual([]);
});

test('a suspended player is out of search, feeds and teams until they are restored', async () => {
  const { pest, pagesWith, sums } = await pestEverywhere();
  const suspend = (suspension) =>
    transact(server.db, async (trx) => {
      await trx.updateTable('players').set({ suspension }).where('id', '=', pest.id).execute();
      await recountTeamsOf(trx, pest.id, server.now());
    });
  const socialPages = async () =>
    (await pagesWith(pest.id, 'Wasps')).filter((route) => /feed|teams|search/.test(route));
  await suspend('');
  expect([await socialPages(), (await sums())[1]]).toEqual([[], 1]);
  await suspend(null);
  expect([(await socialPages()).length, (await sums())[1]]).toEqual([6, 3]);
});

test('teammates across a block neither see nor hear of each other, and a leader can still remove the other', async () => {
  const [team, pest] = [await teamOf(server, 3), await server.guest()];
  const [leader, ann] = team.members;
  await block(ann, pest);
  const heard = [];
  server.bus.subscribe(`player/${ann.id}`, ({ news }) => news.type === 'team' && heard.push(news));
  await recruit(leader, team, pest);
  await answerCards(server, pest, 5);
  expect(heard.at(-1)).toEqual({ type: 'team', event: 'changed' });
  for (const [one, other] of [
    [ann, pest],
    [pest, ann],
  ]) {
    expect(await ownTeam(one)).toMatchObject({ size: 4, score: 5 });
    expect(JSON.stringify(await ownTeam(one))).not.toContain(other.id);
  }

  await block(pest, leader);
  await leader.call('DELETE /api/teams/:id/hidden-members', about(team));
  expect([await ownTeam(pest), await ownTeam(ann)]).toMatchObject([undefined, { size: 3, score: 0 }]);
});
