import * as z from 'zod/mini';
import { liveRequestSchema } from '#api/live.ts';
import { newsRequestSchema } from '#api/news.ts';
import { testClass } from '#server/classes/testing/classes.ts';
import { ask } from '#server/friends/testing/friends.ts';
import { CLOSE_CODES } from '#server/http/sockets.ts';
import { settingsSchema } from '#server/settings.ts';
import { openSocket } from '#server/testing/sockets.ts';
import { program } from '../../cli/program.ts';

function inputOf({ required, optional, variadic, argChoices }) {
  const takesValue = required || optional !== false;
  return { type: variadic ? 'array' : takesValue ? 'string' : 'boolean', enum: argChoices };
}

/** Each command as the JSON Schema of its flags, their variables, and its arguments by position. */
export function describeCommands(command = program, name = command.name()) {
  const inputs = [
    ...command.registeredArguments.map((argument, index) => [`argument ${index + 1}`, argument, argument.required]),
    ...command.options.flatMap((option) =>
      [option.long, option.short, option.envVar].filter(Boolean).map((flag) => [flag, option, option.mandatory]),
    ),
  ];
  const own = {
    properties: Object.fromEntries(inputs.map(([key, input]) => [key, inputOf(input)])),
    required: inputs.filter((input) => input[2]).map(([key]) => key),
  };
  return Object.assign(
    { [name]: own },
    ...command.commands.map((sub) => describeCommands(sub, `${name} ${sub.name()}`)),
  );
}

/** What is read from outside and is not in the OpenAPI document. */
export function describeInputs() {
  const schemas = { live: liveRequestSchema, news: newsRequestSchema, settings: settingsSchema };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
    ]),
  );
}

/** Plays a class as a client of the first release, and gives an example of each message that the server sends. */
export async function hearSockets(server) {
  const url = await server.listen();
  const heard = {};
  async function open(path, token) {
    const client = await openSocket(url, path);
    client.send({ type: 'hello', version: 1, token });
    return client;
  }
  async function exchange(client, message, type) {
    client.skipHeard();
    client.send(message);
    return client.next(type);
  }

  const lesson = await testClass(server);
  const pupil = await open('/api/live', (await lesson.join('Mai')).token);
  heard.room = await pupil.next('room');
  const watcher = await open('/api/live', lesson.key);
  await watcher.next('standings');
  await lesson.host('change', { play: 'start' });
  while ((await pupil.next('room')).room.phase !== 'playing');
  heard.run = await exchange(pupil, { type: 'start' }, 'run');
  // A verdict has a place only once the standings have gone out.
  while (!(await watcher.next('standings')).progress?.length);
  server.clock.now += 10_000;
  const act = (n, action) => ({ type: 'act', n, at: 1000, action });
  // What a step changes depends on the deal.
  const { view, events, ...step } = await exchange(pupil, act(1, { type: 'swipe', card: 0, choice: 'keep' }), 'step');
  heard.step = { ...step, view: view && true, events: events && true };
  heard.refused = await exchange(pupil, act(2, { type: 'swipe', card: 0, choice: 'keep' }), 'refused');
  heard.pong = await exchange(pupil, { type: 'ping' }, 'pong');
  const host = await open('/api/live', lesson.key);
  heard.standings = await host.next('standings');
  await lesson.host('change', { play: 'end' });
  heard.place = await pupil.next('place');

  const news = await open('/api/news', lesson.owner.token);
  heard.ready = await news.next('ready');
  await ask(await server.guest(), lesson.owner);
  heard.friends = await news.next('friends');
  for (const { socket } of [pupil, watcher, host, news]) socket.close();
  return { closeCodes: CLOSE_CODES, heard };
}
