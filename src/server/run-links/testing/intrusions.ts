import { runOnPrivateDeck, share } from './links.ts';

/** The owner has shared a run on a private deck. */
async function ownersLink({ server, owner, secret }) {
  const run = await runOnPrivateDeck(server, owner, { title: secret });
  const { status, body } = await share(owner, run, true);
  if (status !== 200) throw new Error(`Sharing answered ${status}`);
  return { id: run.id, key: body.key };
}

export const intrusions = {
  'PUT /api/runs/:id/link': async (scene) => ({
    params: { id: (await ownersLink(scene)).id },
    body: { mayOpenDeck: true },
  }),
  'GET /api/run-links': (scene) => ownersLink(scene).then(() => ({})),
  'GET /api/run-links/:key': async (scene) => ({ params: { key: (await ownersLink(scene)).id } }),
  'DELETE /api/run-links/:key': async (scene) => ({ params: { key: (await ownersLink(scene)).key } }),
};
