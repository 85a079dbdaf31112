import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { withModelQuestions } from '#games/oddyssey/model-sets.ts';
import { newAdmin } from '../admin/testing/admins.ts';
import { change } from '../editions/testing/editing.ts';
import { report } from '../editions/testing/notes.ts';
import { botRun, builtInContent, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { ENVELOPES, goodQuestion, send, startModel } from './testing/model.ts';

const model = await startModel('genkit');
afterAll(model.stop);
const server = await testServer({ ...model.settings, MODEL_CALLS_PER_HOUR: '30' });
const PATIENTLY = { timeout: 60_000, interval: 50 };

let player;
beforeEach(async () => {
  server.clock.now += 3_600_000;
  model.requests.length = 0;
  player = await server.guest();
});

const ask = (subject, more = {}, device = player) =>
  device.call('POST /api/questions/unseen', { body: { game: 'oddyssey', subject, language: 'en', seen: [], ...more } });

/** Each time as a new guest, whom no rate limit stops. */
const whenDone = (subject, more) =>
  vi.waitFor(async () => {
    const { body } = await ask(subject, more, await server.guest());
    expect(body.writing).toBe(false);
    return body.questions;
  }, PATIENTLY);

test('a run’s worth is written once for everyone, and more for someone who has seen some', async () => {
  expect((await ask('geography', { language: 'vi' })).body).toEqual({ questions: [], writing: true });
  const questions = await whenDone('geography', { language: 'vi' });
  expect(questions.map(({ difficulty }) => difficulty[0] + difficulty[1]).join('')).toBe(
    'ea'.repeat(3) + 'me'.repeat(4) + 'ha'.repeat(5) + 'ex'.repeat(8),
  );
  expect(model.requests).toHaveLength(20);
  for (const part of [
    'Theme: Địa l',
    'Difficulty: medium',
    'Language: Vietnamese',
    '"Numbers from 100 up"',
    '"Word 1"',
  ])
    expect(model.requests[1].body.data.prompt).toContain(part);

  const seen = [questions[0].id];
  const next = await whenDone('geography', { language: 'vi', seen });
  expect(next).toEqual([{ id: expect.any(String), difficulty: 'easy', ...goodQuestion(21) }, ...questions.slice(1)]);
  expect(JSON.stringify([next, (await player.call('GET /api/server')).body])).not.toContain('the-model-key');
});

test('a request never waits for the model, and nonsense among good answers is passed over', async () => {
  const held = new Promise((resolve) => model.script.push(resolve));
  expect((await ask('sports')).body).toEqual({ questions: [], writing: true });
  send(200, ENVELOPES.genkit({ prompt: 'Nonsense', options: [] }))(await held);
  expect(await whenDone('sports')).toHaveLength(20);
  expect(model.requests).toHaveLength(21);
});

test('a model that keeps failing is left alone for a minute, and what is cached is still given', async () => {
  const good = send(200, ENVELOPES.genkit(goodQuestion(99)));
  model.script.push(good, good, send(400, {}), send(200, 'nonsense'), send(200, {}));
  expect(await whenDone('mythology')).toMatchObject([goodQuestion(99)]);
  expect(model.requests).toHaveLength(5);
  server.clock.now += 60_000;
  expect(await whenDone('mythology')).toHaveLength(20);
});

test('the calls of an hour are bounded, whoever asks for whatever', async () => {
  const shelves = await Promise.all(['en', 'vi', 'ja'].map((language) => whenDone('technology', { language })));
  expect(shelves.flat()).toHaveLength(30);
  expect(model.requests).toHaveLength(30);
});

test.for([{ subject: 'write-me-a-poem' }, { language: 'fr' }, { game: 'whenabouts' }, { game: 'chess' }])(
  'only the server’s own themes reach the model, not %o',
  async (more) => {
    expect((await ask('geography', more)).body.code).toBe('not_found');
    expect(model.requests).toEqual([]);
  },
);

test('a reported question goes only to others, until an admin corrects or retires it for all', async () => {
  const [{ id }] = await whenDone('geography');
  const flag = (item) =>
    player.call('PUT /api/question-reports/:id', { params: { id: item }, body: report({ bank: 'model', item }) });
  const dealt = async () => (await whenDone('geography')).find((question) => question.id === id);
  expect((await flag(id)).status).toBe(200);
  expect((await flag('none')).body.code).toBe('not_found');
  expect(await dealt()).toBeDefined();
  expect((await ask('geography')).body.questions.map((question) => question.id)).not.toContain(id);

  const admin = await newAdmin(server);
  const queue = async () =>
    (await admin.call('GET /api/admin/questions', { query: { kind: 'report' } })).body.questions;
  const [waiting] = await queue();
  const value = { prompt: 'Which is no river?', members: ['Nile', 'Rhine', 'Volga'], odd: 'Baikal' };
  const place = { bank: 'model', subject: 'geography', item: id };
  expect((await change(admin, place, { type: 'save', value: { ...value, odd: 'nile' } })).detail).toBe(
    'members: repeated',
  );
  await change(admin, place, { type: 'save', value }, { settles: waiting });
  expect(await dealt()).toMatchObject({ prompt: 'Which is no river?' });
  expect(await queue()).toEqual([]);
  await change(admin, place, { type: 'retire' });
  expect(await dealt()).toBeUndefined();
});

test('a run on model questions replays like any other, and is not on built-in content', async () => {
  const kept = [];
  server.hooks.runKept.push(async (_, { isBuiltIn }) => void kept.push(isBuiltIn));
  const content = withModelQuestions(await builtInContent(server, 'oddyssey'), await whenDone('geography'));
  await uploadBlob(player, content);
  const { body } = await player.call('POST /api/runs', { body: await botRun(server, 'oddyssey', { content }) });
  expect([body, kept]).toEqual([{ trust: 'replay-checked' }, [false]]);
});
