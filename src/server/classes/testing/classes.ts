import { gameById } from '#games/registry.ts';
import { DECK_OPTIONS, sampleDeck } from '#games/testing/decks.ts';
import { randomId } from '../../ids.ts';
import { uploadBlob } from '../../testing/runs.ts';

export async function dealOn(host, game, deck = sampleDeck()) {
  return {
    game,
    options: DECK_OPTIONS[game],
    contentHash: await uploadBlob(host, gameById(game).fromDeck(deck).content),
  };
}

/** A class on a private deck. `host(route, body)` calls a host's route, and `join(name)` seats a new device. */
export async function testClass(
  server,
  { owner, game = 'this-or-that', deck, plan = { kind: 'class' }, ...rest } = {},
) {
  owner ??= await server.guest();
  const deal = await dealOn(owner, game, deck);
  const asked = { id: randomId(), deal, plan, ...rest };
  const { id, key } = (await owner.call('POST /api/classes', { body: asked })).body;
  const host = (route, body) => owner.call(`POST /api/classes/host/${route}`, { body: { key, ...body } });
  const { code } = (await host('view')).body;
  const knock = (route, body, options) =>
    server.call(`POST /api/classes/pupil/${route}`, {
      body: { code, device: randomId(), person: 1, ...body },
      ...options,
    });
  async function join(name, device = randomId()) {
    const { token } = (await knock('join', { name, device })).body;
    const ask = (route, body) => server.call(`POST /api/classes/pupil/${route}`, { body: { token, ...body } });
    return { token, device, ask };
  }
  return { id, key, code, owner, asked, host, knock, join };
}
