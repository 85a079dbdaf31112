import { describe, expect, test } from 'vitest';
import { askModel } from './model.ts';
import { ENVELOPES, goodQuestion, send, startModel } from './testing/model.ts';

const FREELY = { stopped: new AbortController().signal, mayCall: async () => true };
const question = goodQuestion(7);
const silence = () => {};

async function ask(kind, ...script) {
  const model = await startModel(kind, ...script);
  const { ok: _ok, ...reply } = await askModel(model.settings, 'The prompt', FREELY).finally(model.stop);
  return { ...reply, calls: model.requests.length, request: model.requests[0] };
}

test('a Genkit flow is sent its data, and may answer with an object', async () => {
  expect(await ask('genkit', send(200, { result: question }))).toEqual({
    value: question,
    calls: 1,
    request: { path: '/questionFlow', authorization: 'Bearer the-model-key', body: { data: { prompt: 'The prompt' } } },
  });
});

test.for(['', '/', '/chat/completions'])('a chat endpoint is found from /v1%s', async (ending) => {
  const { settings, requests, stop } = await startModel('openai');
  await askModel({ ...settings, MODEL_URL: settings.MODEL_URL + ending }, 'The prompt', FREELY).finally(stop);
  expect(requests).toEqual([
    {
      path: '/v1/chat/completions',
      authorization: 'Bearer the-model-key',
      body: {
        model: 'small-model',
        messages: [{ role: 'user', content: 'The prompt' }],
        response_format: { type: 'json_object' },
      },
    },
  ]);
});

// Not `for`, which drops `concurrent`.
describe.concurrent.each(['genkit', 'openai'])('%s', (kind) => {
  const say = (text) => send(200, ENVELOPES[kind](text));
  const text = JSON.stringify(question);

  test.for([
    ['plain JSON', [say(text)]],
    ['a code fence after thinking', [say(`<think>{maybe}</think>Here:\n\`\`\`json\n${text}\n\`\`\``)]],
    ['a slow answer', [(response) => setTimeout(say(text), 1000, response)]],
    ['503, then an answer', [send(503, { status: 'UNAVAILABLE' }), say(text)]],
    ['429, then an answer', [send(429, {}), say(text)]],
    ['a dropped connection, then an answer', [(response) => response.destroy(), say(text)]],
  ])('takes %s', async ([, script]) => {
    expect(await ask(kind, ...script)).toMatchObject({ value: question, calls: script.length });
  });

  test('gives up on silence, or on half an answer, after two tries of ten seconds', async () => {
    const half = (response) => response.writeHead(200).write('{"res');
    const startedAt = performance.now();
    expect(await ask(kind, silence, half)).toMatchObject({ code: 'passing_fault', detail: 'timeout', calls: 2 });
    expect(performance.now() - startedAt).toBeGreaterThan(20_000);
  });

  test.for([
    ['two errors', [send(500, {}), send(502, '<html>')], 'passing_fault'],
    ['a wrong key', [send(401, { error: { message: 'Wrong key the-model-key' } })], 'refused'],
    ['a redirect', [(response) => response.writeHead(307, { location: '/elsewhere' }).end()], 'refused'],
    ['a page', [send(200, '<html>')], 'not_json'],
    ['another envelope', [send(200, { answer: text })], 'not_json'],
    ['null', [send(200, 'null')], 'not_json'],
    ['prose', [say('I cannot help with that.')], 'not_json'],
    ['JSON that is cut off', [say(text.slice(0, 90))], 'not_json'],
    ['a huge answer', [say(text + ' '.repeat(70_000))], 'too_large'],
  ])('refuses %s', async ([, script, code]) => {
    const { request: _request, ...reply } = await ask(kind, ...script);
    expect(reply).toMatchObject({ code, calls: script.length });
    expect(JSON.stringify(reply)).not.toContain('the-model-key');
  });
});
