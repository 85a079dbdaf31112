import { describe, expect, test } from 'vitest';
import { randomId } from './ids.ts';
import { followWaitingRuns } from './runs/waiting.ts';
import { describedRoutes } from './testing/routes.ts';
import { everyRow } from './testing/rows.ts';
import { testServer } from './testing/server.ts';

const files = import.meta.glob('./**/testing/intrusions.ts', { eager: true, import: 'intrusions' });
const intrusions = Object.assign({}, ...Object.values(files));
const server = await testServer();
const routes = await describedRoutes(server);

test('no intrusion is for a route that is gone', () => {
  expect(Object.keys(intrusions).filter((name) => !(name in routes))).toEqual([]);
});

describe.for(Object.keys(routes))('%s', (name) => {
  const needsToken = routes[name].security.length > 0;

  test.runIf(needsToken)('refuses a visitor, and a token that is made up', async () => {
    for (const token of [undefined, randomId()])
      expect(await server.call(name, {}, token)).toMatchObject({ status: 401, body: { code: 'unauthorized' } });
  });

  test('lets a stranger neither read nor change what is not theirs', async () => {
    expect(intrusions[name], 'an entry in the testing/intrusions.ts of its feature').toBeTypeOf('function');
    const [owner, intruder, secret] = [await server.guest(), await server.guest(), `secret${randomId().slice(0, 10)}`];
    const input = await intrusions[name]({ server, owner, intruder, secret });
    const ownersRows = async () =>
      (await everyRow(server.db, { except: ['blobs', 'builtIn'] })).filter((row) => row.includes(owner.id));
    await followWaitingRuns(server);
    const before = await ownersRows();

    for (const token of needsToken ? [intruder.token] : [intruder.token, undefined]) {
      const { status, body, headers } = await server.call(name, input, token);
      const answer = JSON.stringify(headers) + (Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body));
      expect(status, answer).toBeLessThan(500);
      expect(['invalid', 'rate_limited'], answer).not.toContain(body.code);
      for (const text of [secret, owner.token]) expect(answer).not.toContain(text);
      expect(await ownersRows()).toEqual(expect.arrayContaining(before));
    }
  });
});
