import { beforeEach, describe, expect, test } from 'vitest';
import { HOUR_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { review, sendReviews, undo } from '../boards/testing/results.ts';
import { eventsOn } from '../events/testing/events.ts';
import { about, befriend } from '../friends/testing/friends.ts';
import { testServer } from '../testing/server.ts';
import { answerCards, leave, ownTeam, recruit, teamOf } from './testing/teams.ts';

const server = await testServer();
const { newEvent, begin, finish, play } = eventsOn(server);
const visitor = await server.guest();

const rowsOf = ({ top }) => top.map(({ rank, name, score }) => [rank, name, score]);
const standings = async (event, player = visitor) =>
  (await player.call('GET /api/events/:id/teams', about(event))).body;
async function board(player, on = server) {
  await on.sweeps.runAll('every five seconds');
  return (await (player ?? (await on.guest())).call('GET /api/boards/teams')).body;
}

beforeEach(() => server.db.deleteFrom('teams').execute());

describe('the team board', () => {
  test('answers a player ten times a minute', async () => {
    const asker = await server.guest();
    const statuses = [];
    for (const _ of range(11)) statuses.push((await asker.call('GET /api/boards/teams')).status);
    expect(statuses.slice(9)).toEqual([200, 429]);
  });

  test("sums the members' cards from games and study, and a tie goes to the team that had it first", async () => {
    const [otters, herons] = [await teamOf(server, 3), await teamOf(server, 3, 'Herons')];
    await answerCards(server, otters.members[0], 4);
    await answerCards(server, herons.members[1], 5);
    await answerCards(server, herons.members[2], 1);
    expect(rowsOf(await board())).toEqual([
      [1, 'Herons', 6],
      [2, 'Otters', 4],
    ]);

    server.clock.now += 1;
    const reviews = ['a', 'b', 'c'].map((id) => review(id, server.now()));
    await sendReviews(otters.members[1], ...reviews);
    expect(rowsOf(await board())).toEqual([
      [1, 'Otters', 7],
      [2, 'Herons', 6],
    ]);
    await sendReviews(otters.members[1], undo(reviews[0]));
    expect(rowsOf(await board())).toEqual([
      [1, 'Herons', 6],
      [2, 'Otters', 6],
    ]);
    expect(await ownTeam(otters.members[2])).toMatchObject({
      rank: 2,
      members: [{ cards: 4 }, { cards: 2 }, { cards: 0 }],
    });
  });

  test('ranks a team from three members on', async () => {
    const team = await teamOf(server, 2);
    const [[ann], third] = [team.members, await server.guest()];
    await answerCards(server, ann, 4);
    const own = { id: team.id, name: 'Otters', size: 2, score: 4 };
    expect(await board(ann)).toEqual({ top: [], own, teams: 0, friendsOnly: false });
    await recruit(ann, team, third);
    expect(await board(ann)).toMatchObject({ top: [{ rank: 1 }], own: { rank: 1, size: 3 }, teams: 1 });
    await leave(third, team);
    expect(await board(ann)).toEqual({ top: [], own, teams: 0, friendsOnly: false });
  });

  test('lets nobody carry cards to another team, and starts again on Monday', async () => {
    const [otters, herons] = [await teamOf(server, 4), await teamOf(server, 3, 'Herons')];
    const hopper = otters.members[3];
    await answerCards(server, otters.members[0], 1);
    await answerCards(server, hopper, 9);
    await leave(hopper, otters);
    await recruit(herons.members[0], herons, hopper);
    await answerCards(server, hopper, 2);
    expect(rowsOf(await board())).toEqual([
      [1, 'Herons', 2],
      [2, 'Otters', 1],
    ]);

    server.clock.now += 7 * 24 * HOUR_MS;
    await answerCards(server, hopper, 3);
    expect(rowsOf(await board())).toEqual([[1, 'Herons', 3]]);
    await server.sweeps.runAll();
    expect(await server.db.selectFrom('teamTotals').select('score').execute()).toEqual([{ score: 3 }]);
  });

  test('catches up on what a killed process had not yet counted', async () => {
    const team = await teamOf(server, 3);
    await answerCards(server, team.members[0], 4);
    await board();
    await server.db.deleteFrom('teamTotals').execute();
    await server.sweeps.runAll('every minute');
    expect(rowsOf(await board())).toEqual([[1, 'Otters', 4]]);
  });

  test('gives the own rank below the best 50', async () => {
    const team = await teamOf(server, 3);
    await answerCards(server, team.members[0], 4);
    await board();
    const total = await server.db.selectFrom('teamTotals').selectAll().executeTakeFirstOrThrow();
    const ids = range(60).map((index) => `team-${index}`);
    await server.db
      .insertInto('teams')
      .values(ids.map((id) => ({ id, name: id })))
      .execute();
    await server.db
      .insertInto('teamTotals')
      .values(ids.map((teamId) => ({ ...total, teamId, score: 5 })))
      .execute();
    expect(await board(team.members[0])).toMatchObject({ own: { rank: 61 }, teams: 61 });
  });

  test("in a school holds only friends' teams, whose other members stay unseen", async () => {
    const school = await testServer({ SCHOOL_MODE: 'true' });
    const [otters, herons, pupil] = [await teamOf(school, 3), await teamOf(school, 3, 'Herons'), await school.guest()];
    await answerCards(school, otters.members[0], 1);
    await answerCards(school, herons.members[0], 2);
    await befriend(pupil, otters.members[1]);

    expect(await board(pupil, school)).toMatchObject({
      top: [{ rank: 1, name: 'Otters' }],
      teams: 1,
      friendsOnly: true,
    });
    expect((await pupil.call('GET /api/teams/:id', about(herons))).status).toBe(404);
    expect((await pupil.call('GET /api/teams/:id', about(otters))).body.members).toMatchObject([
      { id: otters.members[1].id },
    ]);
    expect((await ownTeam(otters.members[2])).members).toHaveLength(3);
  });
});

describe("an event's team standings", () => {
  test("sum each member's best, and stay as they were once it has ended", async () => {
    const [team, event] = [await teamOf(server, 3), await newEvent()];
    const [ann, bob] = team.members;
    expect([
      await play(ann, event, 1),
      await play(ann, event, 2),
      await play(ann, event, 1),
      await play(bob, event, 1),
    ]).toEqual([1, 2, 1, 1]);
    expect(rowsOf(await standings(event))).toEqual([[1, 'Otters', 3]]);
    server.clock.now = event.endsAt;
    await leave(bob, team);
    expect(rowsOf(await standings(event))).toEqual([[1, 'Otters', 3]]);
    await bob.call('DELETE /api/account', { body: {} });
    expect(rowsOf(await standings(event))).toEqual([[1, 'Otters', 2]]);
  });

  test('count only runs begun as a member, by those who still are', async () => {
    const [otters, herons, event] = [await teamOf(server, 3), await teamOf(server, 3, 'Herons'), await newEvent()];
    const [ann, , hopper] = otters.members;
    await play(ann, event, 1);
    await play(hopper, event, 2);
    const open = await begin(hopper, event);
    server.clock.now += 3500;
    await leave(hopper, otters);
    await recruit(herons.members[0], herons, hopper);
    await finish(open, 2);
    expect(await standings(event, ann)).toMatchObject({ top: [], own: { size: 2, score: 1 } });
    await play(hopper, event, 1);
    expect(rowsOf(await standings(event))).toEqual([[1, 'Herons', 1]]);
  });
});
