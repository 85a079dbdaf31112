import { beforeEach, expect, test } from 'vitest';
import { range } from '#core/lists.ts';
import { PASSWORD, signUp } from '../accounts/testing/members.ts';
import { newAdmin } from '../admin/testing/admins.ts';
import { randomId } from '../ids.ts';
import { builtInContent } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { questionsWaiting } from './queue.ts';
import { change, correct, formOf } from './testing/editing.ts';
import { report, submission } from './testing/notes.ts';

const server = await testServer();
const admin = await newAdmin(server);
beforeEach(() =>
  server.db
    .deleteFrom('questionNotes')
    .execute()
    .then(() => {}),
);

const flag = (player, more, id = randomId()) =>
  player.call('PUT /api/question-reports/:id', { params: { id }, body: report(more) });
const submit = (player, ...more) =>
  player.call('PUT /api/question-submissions/:id', { params: { id: randomId() }, body: submission(...more) });
const queue = async (kind = 'report', from = 0) =>
  (await admin.call('GET /api/admin/questions', { query: { kind, from } })).body.questions;

test('reports are grouped by question, the most reported first, and a player counts once', async () => {
  const [an, binh] = [await server.guest(), await server.guest()];
  await flag(an, { bank: 'whenabouts', subject: '2026-12-29', item: '1' });
  await flag(an, { reason: 'other' });
  await flag(an, { reason: 'unclear', note: 'Two answers' });
  for (const _ of [1, 2]) await flag(binh, {}, 'repeated');
  expect(await queue()).toMatchObject([
    { title: 'Which is not a continent?', subjectTitle: 'Geography', count: 2, reasons: { unclear: 1, wrong: 1 } },
    { title: 'The first Grammys are awarded', item: '1st-Annual-Grammy-Awards', count: 1, notes: [{ by: an.alias }] },
  ]);
  expect(await questionsWaiting(server.db)).toBe(2);
});

test('dismissing spares a report that came later, and a repeat does not bring one back', async () => {
  const [an, binh] = [await server.guest(), await server.guest()];
  await flag(an, {}, 'first');
  const [seen] = await queue();
  server.clock.now += 1000;
  await flag(binh, { note: 'Later' });
  await admin.call('POST /api/admin/questions/dismiss', { body: seen });
  await flag(an, {}, 'first');
  expect(await queue()).toMatchObject([{ count: 1, notes: [{ note: 'Later' }] }]);
});

test('a correction settles its reports, and a refused one does not', async () => {
  await flag(await server.guest());
  const [waiting] = await queue();
  await correct(admin, waiting, (set) => (set.en.prompt = ''), { settles: waiting });
  expect(await queue()).toHaveLength(1);
  await correct(admin, waiting, (set) => (set.difficulty = 'hard'), { settles: waiting });
  expect(await queue()).toEqual([]);
});

test('a submission is accepted once, after it is filled out, and is then dealt in its language and can be corrected', async () => {
  await submit(await server.guest());
  const [waiting] = await queue('submission');
  const accept = (subject) =>
    change(admin, { ...waiting, subject }, { type: 'save', value: waiting.draft }, { settles: waiting });
  expect((await accept('geography')).detail).toContain('en.members.3: required');
  const { en } = waiting.draft;
  en.members.splice(3, 2, 'Kiel', 'Turku');
  en.nearMisses.splice(1, 2, { text: 'Porto', why: 'Atlantic.' }, { text: 'Genoa', why: 'Ligurian.' });
  expect(await accept('geography')).toEqual({});
  expect((await builtInContent(server, 'oddyssey')).sets.at(-1).prompt).toBe('Which is not a Baltic port?');
  expect(await queue('submission')).toEqual([]);
  en.prompt = 'Again?';
  expect(await accept('sports')).toEqual({ code: 'not_found' });

  server.clock.now += 1000;
  await flag(await server.guest(), { item: waiting.item });
  const [reported] = await queue();
  expect(await accept('sports')).toEqual({ code: 'not_found' });
  expect(await correct(admin, reported, (set) => (set.difficulty = 'hard'), { settles: reported })).toEqual({});
  expect(await queue()).toEqual([]);
});

test('what players write comes back as the same text', async () => {
  const text = `<b>'); drop table x; --{{a}}`;
  const player = await server.guest();
  await flag(player, { note: text, shown: text });
  await submit(player, { note: text }, { prompt: text, odd: text });
  expect(await queue()).toMatchObject([{ notes: [{ note: text, shown: text }] }]);
  expect(await queue('submission')).toMatchObject([{ title: text, notes: [{ note: text }] }]);
});

test('deleting an account takes its name off its reports, submissions and edits, which stay', async () => {
  const [member, editor] = [await signUp(await server.guest()), await newAdmin(server)];
  const place = { bank: 'decks', subject: 'world-capitals', item: 'peru' };
  await flag(member, { note: 'Stays' });
  await submit(member);
  await change(editor, place, { type: 'retire' });
  const names = async () => [
    (await queue())[0].notes[0].by,
    (await queue('submission'))[0].notes[0].by,
    (await formOf(admin, place)).edited.by,
  ];
  expect(await names()).toEqual([member.alias, member.alias, editor.alias]);
  for (const leaving of [member, editor])
    expect((await leaving.call('DELETE /api/account', { body: { password: PASSWORD } })).status).toBe(200);
  expect(await names()).toEqual([undefined, undefined, undefined]);
  expect((await formOf(admin, place)).retired).toBe(true);
});

test.each([
  [{ item: 'no-such' }, 'not_found'],
  [{ bank: 'tower-defense' }, 'not_found'],
  [{ bank: 'decks', subject: 'my-own-deck' }, 'not_found'],
  [{ bank: 'whenabouts', subject: '2026-12-29', item: '6' }, 'not_found'],
  [{ subject: '../decks/world-capitals' }, 'invalid'],
  [{ note: 'x'.repeat(501) }, 'invalid'],
  [{ note: 'a\u0000' }, 'invalid'],
])('a report of %j is refused', async (more, code) => {
  expect((await flag(await server.guest(), more)).body.code).toBe(code);
});

test('a player may send 20 reports and 10 questions a minute, and the queue comes in pages of 20', async () => {
  const player = await server.guest();
  const { sets } = await builtInContent(server, 'oddyssey');
  const statuses = [];
  for (const { id } of sets.slice(0, 21)) statuses.push((await flag(player, { item: id })).status);
  for (const _ of range(11)) statuses.push((await submit(player)).status);
  expect(statuses).toEqual([...Array(20).fill(200), 429, ...Array(10).fill(200), 429]);
  await flag(await server.guest(), { item: sets[20].id });
  const pages = [await queue(), await queue('report', 20)];
  expect(pages.map(({ length }) => length)).toEqual([20, 1]);
  expect(new Set(pages.flat().map(({ item }) => item)).size).toBe(21);
});

test('a player with a hundred notes waiting is refused another', async () => {
  const player = await server.guest();
  await submit(player);
  const row = await server.db.selectFrom('questionNotes').selectAll().executeTakeFirst();
  await server.db
    .insertInto('questionNotes')
    .values(range(99).map(() => ({ ...row, id: randomId(), question: randomId() })))
    .execute();
  expect((await flag(player)).body.code).toBe('too_many_waiting');
});
