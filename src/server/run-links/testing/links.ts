import { gameById } from '#games/registry.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { botRun, uploadBlob } from '../../testing/runs.ts';

/** A bot's run that the device has sent. */
export async function sentRun(server, device, game = 'oddyssey', fields = {}) {
  const body = await botRun(server, game, fields);
  await device.call('POST /api/runs', { body });
  return body;
}

export async function runOnPrivateDeck(server, device, deck = {}) {
  const { content } = gameById('oddyssey').fromDeck({ ...sampleDeck(), ...deck });
  await uploadBlob(device, content);
  return sentRun(server, device, 'oddyssey', { content });
}

export function share(device, { id }, mayOpenDeck = false) {
  return device.call('PUT /api/runs/:id/link', { params: { id }, body: { mayOpenDeck } });
}
