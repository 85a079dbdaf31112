import { refuse } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { disband, rename, type Done } from '../teams/membership.ts';
import { enterTeam, type Scene } from '../teams/scene.ts';
import type { AdminHandlers } from './handlers.ts';

/** Members are told what happened, and not which player is an admin. */
const THE_SERVER = { id: 'deckade', alias: 'Deckade' };

export function teamHandlers(services: Services): AdminHandlers<'teams'> {
  const change = <Code extends string>(id: string, work: (scene: Scene) => Done<Code>): Done<Code | 'not_found'> =>
    transact(services.db, async (trx) => {
      const scene = await enterTeam(services, trx, id, THE_SERVER);
      return scene ? work(scene) : refuse('not_found');
    });

  return {
    'PUT /api/admin/teams/:id/name': ({ params, body }) => change(params.id, (scene) => rename(scene, body.name)),
    'DELETE /api/admin/teams/:id': ({ params }) => change(params.id, disband),
  };
}
