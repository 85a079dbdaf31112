import { challengeTo } from '../../challenges/testing/challenges.ts';
import { transact } from '../../database/database.ts';
import { about } from '../../friends/testing/friends.ts';
import { botRun, uploadBlob } from '../../testing/runs.ts';

export function earn(server, player, achievement) {
  const earned = { playerId: player.id, achievement, atMs: server.now() };
  return transact(server.db, async (trx) => {
    await trx.insertInto('achievements').values(earned).execute();
    for (const hook of server.hooks.achievementEarned) await hook(trx, earned);
  });
}

/** A whole challenge, which the challenger wins unless it is to be a draw. `content` is a private deck's. */
export async function duel(server, winner, loser, { content, isDraw } = {}) {
  if (content) for (const player of [winner, loser]) await uploadBlob(player, content);
  const { body } = await winner.call('POST /api/challenges', { body: await challengeTo(server, loser, { content }) });
  await loser.call('POST /api/challenges/:id/accept', about(body));
  const deal = { content, options: body.options, seed: body.deal.seed, origin: { kind: 'challenge', id: body.id } };
  await winner.call('POST /api/runs', { body: await botRun(server, 'oddyssey', { ...deal, accuracy: 1 }) });
  await loser.call('POST /api/runs', { body: await botRun(server, 'oddyssey', { ...deal, accuracy: isDraw ? 1 : 0 }) });
}
