import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { gameById } from '#games/registry.ts';
import { DECK_OPTIONS, sampleDeck } from '#games/testing/decks.ts';
import { testServer } from '../../testing/server.ts';
import { enter, startPlay, testRoom } from './rooms.ts';

// Each test file that imports this gets a listening server of its own.

export const server = await testServer();
export const url = await server.listen();
// The tests move the clock in jumps, so they also choose when the sweeps run.
await nextTurn();
await server.sweeps.stop();
// Past the time that a server which has just started gives its players to come back.
server.clock.now += 60_000;

export const wait = (ms) => (server.clock.now += ms);
export const sweep = () => server.sweeps.runAll('every five seconds');
export const roomOf = (game, fields) =>
  testRoom(server, {
    game,
    options: DECK_OPTIONS[game],
    content: gameById(game).fromDeck(sampleDeck()).content,
    ...fields,
  });
export const pick = (client, at) => client.act({ type: 'pick', serial: client.run.view.serial, option: 0 }, at);
export const skip = (client, at) => client.act({ type: 'skip', serial: client.run.view.serial }, at);
export const runsOf = (room) => server.db.selectFrom('liveRuns').selectAll().where('roomId', '=', room.id).execute();
export const phaseBecomes = async (client, phase) => {
  while ((await client.next('room')).room.phase !== phase);
};

/** A server on the same database. Its sweeps end with the test, or its clock would go on ending other tests' rounds. */
export async function anotherProcess(clock) {
  const other = await testServer({}, server.place, clock);
  onTestFinished(() => other.sweeps.stop());
  return other;
}

export async function playing(fields, game = 'oddyssey') {
  const room = await roomOf(game, fields);
  const token = await room.seat('Mai');
  const client = await enter(url, token);
  await startPlay(server, room, client);
  return { room, token, client };
}
