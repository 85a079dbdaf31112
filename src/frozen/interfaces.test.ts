import { describe, expect, test } from 'vitest';
import { describedRoutes } from '#server/testing/routes.ts';
import { testServer } from '#server/testing/server.ts';
import { commandBreaks, routeBreaks, schemaBreaks, shapeBreaks } from './testing/breaks.ts';
import { describeCommands, describeInputs, hearSockets } from './testing/interfaces.ts';
import { RELEASES } from './testing/releases.ts';

const server = await testServer();
const routes = await describedRoutes(server);
const { closeCodes, heard } = await hearSockets(server);

describe.for(RELEASES)('a program written against $version', ({ json }) => {
  test('finds every route, parameter, field and refusal, and need send nothing new', () => {
    expect(routeBreaks(json('openapi.json'), routes)).toEqual([]);
  });

  test('may send the same socket messages and use the same settings', () => {
    const inputs = describeInputs();
    const breaks = Object.entries(json('inputs.json')).flatMap(([name, old]) =>
      schemaBreaks(old, inputs[name], 'in', name),
    );
    expect(breaks).toEqual([]);
  });

  test('is sent the same socket messages and close codes', () => {
    const { closeCodes: oldCodes, ...old } = json('sockets.json');
    expect(closeCodes).toMatchObject(oldCodes);
    for (const [type, message] of Object.entries(old)) {
      expect(shapeBreaks(message, heard[type], type)).toEqual([]);
    }
  });

  test('may give the same commands, arguments and flags', () => {
    expect(commandBreaks(json('commands.json'), describeCommands())).toEqual([]);
  });
});

describe('the comparison', () => {
  const [{ json }] = RELEASES;
  const ROUTE = 'PUT /api/documents';
  const JSON_TYPE = 'application/json';
  const body = (all) => all[ROUTE].requestBody.content[JSON_TYPE].schema;
  const answer = (all) => all[ROUTE].responses[200].content[JSON_TYPE].schema;
  function after(change, file, compare) {
    const changed = json(file);
    change(changed);
    return compare(json(file), changed);
  }

  test.for([
    ['PUT /api/documents is gone', (all) => delete all[ROUTE]],
    ['.version is gone', (all) => delete answer(all).properties.version],
    ['may now lack version', (all) => (answer(all).required = [])],
    ['.version is now string', (all) => (answer(all).properties.version.type = 'string')],
    ['now requires blobs', (all) => body(all).required.push('blobs')],
    ['.kind has lost the value deck', (all) => body(all).properties.kind.enum.shift()],
    ['.key has a lower maxLength', (all) => (body(all).properties.key.maxLength = 5)],
    ['409 has lost conflict', (all) => (all[ROUTE].responses[409].description = 'blob_missing')],
    ['.query.epoch is gone', (all) => all['GET /api/changes'].parameters.shift()],
    ['now requires query.epoch', (all) => (all['GET /api/changes'].parameters[0].required = true)],
    ['GET /api/health now needs a token', (all) => all['GET /api/health'].security.push({ device: [] })],
  ])('of routes says "%s"', ([line, change]) => {
    expect(after(change, 'openapi.json', routeBreaks)).toEqual([expect.stringContaining(line)]);
  });

  test('of routes lets fields be added', () => {
    function add(all) {
      body(all).properties.note = answer(all).properties.note = { type: 'string' };
      answer(all).required.push('note');
    }
    expect(after(add, 'openapi.json', routeBreaks)).toEqual([]);
  });

  test.for([
    ['deckade admin reset is gone', (all) => delete all['deckade admin reset']],
    ['deckade replay.--json is gone', (all) => delete all['deckade replay'].properties['--json']],
    ['deckade replay.--json is now string', (all) => (all['deckade replay'].properties['--json'].type = 'string')],
    ['deckade backup now requires --data', (all) => all['deckade backup'].required.push('--data')],
  ])('of commands says "%s"', ([line, change]) => {
    expect(after(change, 'commands.json', commandBreaks)).toEqual([line]);
  });

  test('of socket messages misses a field, and a whole message', () => {
    const sent = (old, now) => schemaBreaks(old.news, now.news, 'in', 'news');
    expect(after(({ news }) => delete news.oneOf[0].properties.token, 'inputs.json', sent)).toEqual([
      'news.token is gone',
    ]);
    expect(after(({ news }) => news.oneOf.pop(), 'inputs.json', sent)).toContain('news.type has lost the value ping');
    const received = (old, now) => shapeBreaks(old.room, now.room, 'room');
    expect(after(({ room }) => delete room.seat.name, 'sockets.json', received)).toEqual(['room.seat.name is gone']);
  });
});
