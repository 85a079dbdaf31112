import { sampleDeck } from '#games/testing/decks.ts';
import { randomId } from '../../ids.ts';
import { testClass } from './classes.ts';

/** A class with the secret as its title and as a pupil's name. */
async function privateClass({ server, owner, secret }) {
  const made = await testClass(server, { owner, deck: { ...sampleDeck(), title: secret } });
  return { ...made, pupil: await made.join(secret) };
}

/** A pupil is the likeliest intruder: they know the room's id and their own token. */
const asHost = (body) => async (scene) => ({ body: { key: (await privateClass(scene)).pupil.token, ...body } });
const asPupil = (body) => async (scene) => ({ body: { token: (await privateClass(scene)).id, ...body } });
const guessing = (body) => async (scene) => {
  await privateClass(scene);
  return { body: { code: 'AAAAAA', device: randomId(), person: 1, ...body } };
};

export const intrusions = {
  'GET /api/classes': async (scene) => (await privateClass(scene)) && {},
  'POST /api/classes': async (scene) => ({ body: (await privateClass(scene)).asked }),
  'POST /api/classes/host/view': asHost(),
  'POST /api/classes/host/change': asHost({ play: 'start' }),
  'POST /api/classes/host/seat': asHost({ seat: 1, timeFactor: 2 }),
  'POST /api/classes/host/move': asHost({ seat: 1 }),
  'POST /api/classes/host/round': asHost(),
  'POST /api/classes/host/report': asHost(),
  'POST /api/classes/host/boards': asHost(),
  'POST /api/classes/host/delete': asHost(),
  'POST /api/classes/pupil/find': guessing(),
  'POST /api/classes/pupil/join': guessing({ name: 'Eve' }),
  'POST /api/classes/pupil/results': asPupil(),
  'POST /api/classes/pupil/deck': asPupil({ round: 1 }),
  'POST /api/classes/pupil/runs': async (scene) => ({
    body: { tokens: [(await privateClass(scene)).id], minutesAheadOfUtc: 0 },
  }),
};
