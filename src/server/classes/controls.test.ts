import { expect, test, vi } from 'vitest';
import { range } from '#core/lists.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { COUNTDOWN_MS } from '../live/room.ts';
import { enter } from '../live/testing/rooms.ts';
import { server, sweep, url, wait } from '../live/testing/scene.ts';
import { testClass } from './testing/classes.ts';

const numberIn = (text) => text.split(' ')[1];

/** Mai and Bo at the first card of This or That, and the projector. */
async function lesson() {
  const made = await testClass(server, { deck: sampleDeck(10) });
  const pupils = [await made.join('Mai'), await made.join('Bo')];
  await made.host('change', { play: 'start' });
  const [mai, bo] = await Promise.all(
    pupils.map(async (pupil) => {
      const client = await enter(url, pupil.token);
      await client.ask({ type: 'start' });
      return Object.assign(client, { device: pupil.device });
    }),
  );
  wait(COUNTDOWN_MS);
  return { made, mai, bo, projector: await enter(url, made.key) };
}

/** Gives the last verdict. */
async function swipe(client, areRight) {
  let verdict;
  for (const isRight of areRight) {
    const [{ face, index }] = client.run.view.stack;
    const keeps = (numberIn(face.prompt) === numberIn(face.answer)) === isRight;
    verdict = await client.act({ type: 'swipe', card: index, choice: keeps ? 'keep' : 'dump' }, 0);
  }
  return verdict;
}

const rights = (count) => range(count).map(() => true);
const wrongs = (count) => range(count).map(() => false);
const reported = async (made) =>
  (await made.host('report')).body.pupils.map(({ name, result }) => [name, result?.right]);

async function progressOn(projector) {
  projector.skipHeard();
  projector.send({ type: 'standings' });
  await vi.waitFor(async () => expect((await projector.next('standings')).full).toBe(true));
  return projector.heard.findLast(({ full }) => full).progress;
}

test('a class ranks by right answers, or by score if the host chooses', async () => {
  const { made, mai, bo } = await lesson();
  await swipe(mai, [true, false, true, false, true, false, true, false, true, true]);
  await swipe(bo, [...wrongs(5), ...rights(5)]);
  expect((await reported(made)).flat()).toEqual(['Mai', 6, 'Bo', 5]);
  await made.host('change', { rankBy: 'score' });
  expect((await reported(made)).flat()).toEqual(['Bo', 5, 'Mai', 6]);
});

test("extra time slows one pupil's clock, and a classmate is told nothing", async () => {
  const { made, mai, bo } = await lesson();
  const heardBefore = bo.heard.length;
  await made.host('seat', { seat: 1, timeFactor: 2 });
  await vi.waitFor(() => expect(mai.run.clock.factor).toBe(2), 5000);
  await swipe(bo, [true]);
  expect([bo.run.clock.factor, bo.heard.slice(heardBefore).map(({ type }) => type)]).toEqual([1, ['step']]);
});

test('with ranks hidden a pupil is told no place', async () => {
  const { made, mai, projector } = await lesson();
  await swipe(mai, [true]);
  await vi.waitFor(() => expect(projector.heard.at(-1).progress).toContainEqual([1, 150, 1, 1, 1, 0]), 5000);
  expect((await swipe(mai, [true])).place).toBe(1);
  await made.host('change', { ranksHidden: true });
  expect((await mai.next('room')).room.about.ranksHidden).toBe(true);
  expect(await swipe(mai, [true])).not.toHaveProperty('place');
});

test("a seat that moves to a classmate's phone leaves the classmate their results, and a way back", async () => {
  const { made, mai, bo } = await lesson();
  const move = async (seat, { device }) =>
    made.knock('find', { code: (await made.host('move', { seat })).body.code, device });
  await swipe(bo, rights(10));
  await move(1, bo);
  expect((await reported(made)).flat()).toEqual(['Bo', 10, 'Mai', undefined]);
  const back = await enter(url, (await move(2, mai)).body.token);
  expect([back.room.seat.name, back.run.taken]).toEqual(['Bo', 10]);
});

test("a finished round's report keeps its pupils and teams, whoever joins and however teams change", async () => {
  const { made, mai, bo } = await lesson();
  const teams = async () => (await made.host('report')).body.pupils.map(({ name, team }) => `${name} ${team}`);
  await made.join('Idle');
  await made.host('change', { teams: 2 });
  await swipe(mai, rights(10));
  await swipe(bo, wrongs(10));
  await made.host('change', { play: 'end' });
  await sweep();
  await made.join('Late');
  await made.host('change', { teams: 3 });
  expect(await teams()).toEqual(['Mai 1', 'Bo 2', 'Idle 1']);
  await made.host('round');
  await made.host('change', { play: 'start' });
  expect(await teams()).toEqual(['Mai 1', 'Bo 2', 'Idle 3', 'Late 1']);
});

test('a pupil who is removed and joins again has their score on the projector', async () => {
  const { made, mai, projector } = await lesson();
  await swipe(mai, rights(4));
  await made.host('seat', { seat: 1, status: 'removed' });
  await mai.closed;
  const rightOfMai = async () => (await progressOn(projector)).find(([seat]) => seat === 1)?.[2];
  expect(await rightOfMai()).toBeUndefined();
  await made.join('Mai', mai.device);
  await vi.waitFor(async () => expect(await rightOfMai()).toBe(4), 5000);
});
