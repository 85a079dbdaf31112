import { beforeEach, expect, test } from 'vitest';
import { DAY_MS, utcDayAt } from '#core/calendar.ts';
import { applyAction, startRun } from '#core/driver.ts';
import { range } from '#core/lists.ts';
import { gameById } from '#games/registry.ts';
import { signUp } from '../accounts/testing/members.ts';
import { newAdmin } from '../admin/testing/admins.ts';
import { randomId } from '../ids.ts';
import { everyRow } from '../testing/rows.ts';
import { botRun, builtInContent, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { choose, reportVisit, shown } from './testing/figures.ts';

const server = await testServer();
const admin = await newAdmin(server);
const overview = (days = 7) => shown(server, admin, 'figures', { days });
const ofGame = async (id, days) => (await overview(days)).games.find(({ game }) => game === id);
const figureRows = async () => (await everyRow(server.db)).filter((row) => /^figure(Totals|Shares)/.test(row));

async function upload(player, record) {
  expect((await player.call('POST /api/runs', { body: record })).body.trust).toBe('replay-checked');
}

/** An Oddyssey run of these moves, each at its second, which is then ended early. Gives the questions' ids. */
async function playMoves(player, seed, moves) {
  const { rules } = gameById('oddyssey');
  const record = await botRun(server, 'oddyssey', { seed });
  let run = startRun(rules, { ...record, content: await builtInContent(server, 'oddyssey') });
  const actions = moves.map(([second, move]) => {
    const { serial, question } = run.state;
    const picks = { right: question.odd, wrong: (question.odd + 1) % 4 };
    let action = move === 'skip' ? { type: move, serial } : { type: move };
    if (move in picks) action = { type: 'pick', serial, option: picks[move] };
    if (move === 'double' || move === 'keep') action = { type: 'aid', serial, aid: move };
    run = applyAction(rules, run, { at: second * 1000, action }).value.run;
    return { at: second * 1000, action };
  });
  await upload(player, { ...record, actions, outcome: run.outcome, clockMs: run.nowMs });
  return run.outcome.items.map(({ id }) => id);
}

// Each test has a week to itself.
beforeEach(async () => {
  await server.sweeps.runAll('every five seconds');
  server.clock.now += 7 * DAY_MS;
});

test('three known runs give these figures', async () => {
  const [mai, seed] = [await server.guest(), randomId()];
  const moves = (text) => text.split(', ').map((move) => [Number(move.split(' ')[0]), move.split(' ')[1]]);
  const [first, second, third] = await playMoves(
    mai,
    seed,
    moves('1 double, 2.5 right, 3 wrong, 4 skip, 9 right, 10 end'),
  );
  await playMoves(mai, seed, moves('1 double, 2 keep, 4 wrong, 5 pause, 50 resume, 51 wrong, 52 end'));
  await upload(mai, await botRun(server, 'whenabouts', { paceMs: 20_000 }));

  const { days, games, subjects } = await overview();
  expect(days.at(-1)).toEqual({ date: '2026-12-30', visits: 0, runs: 3 });
  expect(games.find(({ game }) => game === 'oddyssey')).toEqual({
    game: 'oddyssey',
    finished: 0,
    endedEarly: 2,
    left: 0,
    asked: 6,
    right: 2,
    // 0.5 s, 2.5 s, 4 s and 6 s. The answer after the pause has no pace.
    pace: [1, 0, 1, 1, 1, 0, 0, 0],
    aids: [
      { aid: 'double', uses: 2 },
      { aid: 'keep', uses: 1 },
    ],
  });
  expect(games.find(({ game }) => game === 'whenabouts')).toMatchObject({ finished: 1, endedEarly: 0, asked: 5 });
  expect(subjects).toMatchObject([
    { game: 'oddyssey', subject: { id: 'geography', title: 'Geography' }, runs: 2, finished: 0 },
    { game: 'whenabouts', subject: { id: '2026-12-23' }, runs: 1, finished: 1 },
  ]);

  const { questions } = await shown(server, admin, 'figures/questions', { game: 'oddyssey', subject: 'geography' });
  expect(questions).toHaveLength(4);
  expect(questions.slice(0, 3)).toMatchObject([
    { question: { id: second }, right: 0, wrong: 2, skipped: 0 },
    { question: { id: third }, right: 0, wrong: 0, skipped: 1 },
    { question: { id: first }, right: 1, wrong: 1, skipped: 0 },
  ]);
});

test('known visits give this funnel and these lengths, and a later report replaces the earlier', async () => {
  const [mai, id] = [await server.guest(), randomId()];
  await reportVisit(server, { id, seconds: 10, steps: 3, left: ['oddyssey'] });
  await reportVisit(mai, { id, seconds: 400, steps: 4 });
  await reportVisit(server, { seconds: 59, steps: 1 });
  await reportVisit(server, { seconds: 60, steps: 2 });
  await reportVisit(mai, { seconds: 3000, steps: 0, left: ['tower-defense', 'chess'] });
  const { days, funnel, visitLengths, games } = await overview();
  expect(days.at(-1).visits).toBe(4);
  expect(funnel).toEqual([3, 2, 1, 1]);
  expect(visitLengths).toEqual([1, 1, 0, 1, 0, 0, 1]);
  expect(games.map(({ left }) => left)).toEqual([0, 0, 0, 1]);
  expect((await reportVisit(mai, { seconds: 1e9 })).body.detail).toContain('seconds');
});

test('a run counts on the day it was played, and storing it writes no figure', async () => {
  const before = await figureRows();
  await upload(await server.guest(), await botRun(server, 'this-or-that', { startedAt: server.now() - 7 * DAY_MS }));
  expect(await figureRows()).toEqual(before);
  expect([(await ofGame('this-or-that', 7)).finished, (await ofGame('this-or-that', 30)).finished]).toEqual([0, 1]);
});

test("of a player's own deck nothing is kept but that it was played, and a run that fails its check is left out", async () => {
  const mai = await server.guest();
  const theme = await builtInContent(server, 'oddyssey');
  const sets = theme.sets.map((set) => ({ ...set, id: `private-${set.id}` }));
  const content = { ...theme, sets, subject: { id: 'private', title: 'private' } };
  await uploadBlob(mai, content);
  await upload(mai, await botRun(server, 'oddyssey', { content }));
  const forged = await botRun(server, 'oddyssey');
  await mai.call('POST /api/runs', { body: { ...forged, outcome: { ...forged.outcome, score: 9999 } } });
  expect((await overview()).subjects).toEqual([{ game: 'oddyssey', runs: 1, finished: 1 }]);
  expect((await figureRows()).join()).not.toContain('private');
});

test.for([
  ['opting out', (player) => choose(player, false)],
  ['deleting the account', (player) => player.call('DELETE /api/account', { body: {} })],
])('%s takes out all that a player added, and stops the counting', async ([, leave]) => {
  const [mai, other] = [await server.guest(), await server.guest()];
  await upload(other, await botRun(server, 'oddyssey'));
  await overview();
  const before = await figureRows();
  for (const _ of range(12)) await upload(mai, await botRun(server, 'oddyssey'));
  await reportVisit(mai);
  expect((await overview()).days.at(-1)).toMatchObject({ visits: 1, runs: 13 });

  await upload(mai, await botRun(server, 'oddyssey'));
  await leave(mai);
  await mai.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
  await reportVisit(mai, {}, [{ kind: 'TypeError', message: '', frame: '', place: '/', count: 1 }]);
  expect((await shown(server, admin, 'errors')).groups).toEqual([]);
  expect(await figureRows()).toEqual(before);
});

test('opting in again counts from then on', async () => {
  const mai = await server.guest();
  await choose(mai, false);
  await upload(mai, await botRun(server, 'oddyssey'));
  await choose(mai, true);
  await upload(mai, await botRun(server, 'oddyssey'));
  await choose(mai, true);
  expect((await ofGame('oddyssey')).finished).toBe(1);
});

test("a guest's run counts once after moving to an account", async () => {
  const [mai, guest] = [await signUp(await server.guest()), await server.guest()];
  await upload(guest, await botRun(server, 'oddyssey'));
  await overview();
  expect((await guest.call('POST /api/account/merge', { body: { accountToken: mai.token } })).status).toBe(200);
  expect((await ofGame('oddyssey')).finished).toBe(1);
});

test('a run that one process stored is counted by another, and only once', async () => {
  await upload(await server.guest(), await botRun(server, 'oddyssey'));
  const second = await testServer({}, server.place, server.clock);
  const { body } = await second.call('GET /api/admin/figures', { query: { days: 7 } }, admin.token);
  expect(body.days.at(-1).runs).toBe(1);
  expect((await overview()).days.at(-1).runs).toBe(1);
});

test("a visitor's report stays in the totals alone after two days, and a player's can still be withdrawn", async () => {
  const mai = await server.guest();
  const shares = server.db.selectFrom('figureShares').select('playerId').where('day', '=', utcDayAt(server.now()));
  for (const device of [server, mai]) await reportVisit(device);
  server.clock.now += 3 * DAY_MS;
  await server.sweeps.runAll();
  expect(await shares.execute()).toEqual([{ playerId: mai.id }]);
  await choose(mai, false);
  expect((await overview()).days.at(-4).visits).toBe(1);
});

test('after a year nothing is left', async () => {
  await reportVisit(server);
  server.clock.now += 364 * DAY_MS;
  await server.sweeps.runAll();
  expect((await overview(365)).days[0].visits).toBe(1);
  server.clock.now += DAY_MS;
  await server.sweeps.runAll();
  expect(await figureRows()).toEqual([]);
});
