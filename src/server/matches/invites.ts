import type { WantedMatch } from '#api/matches.ts';
import type { PlayerCard } from '#api/values.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { gameById } from '#games/registry.ts';
import { hold } from '../blobs/holds.ts';
import { checkOffer } from '../blobs/offer.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { hiddenFrom } from '../friends/relations.ts';
import { randomId } from '../ids.ts';
import { checkDeal } from '../live/content.ts';
import { aboutOf, hasFreeSeat, join, leaveLobby, openMatch, openMatchesOf, takeMatch } from './match.ts';

type Entered<Code extends string> = Promise<Result<{ id: string }, Code>>;

export async function invite(
  services: Services,
  player: PlayerCard,
  wanted: WantedMatch,
): Entered<'invalid' | 'blob_missing' | 'too_large'> {
  const { kind, contentHash } = wanted;
  const game = gameById(wanted.game);
  if (!game) return refuse('invalid', 'game: there is no such game');
  const deal = await checkDeal(services, player.id, wanted);
  if (!deal.ok) return deal;
  const content = await checkOffer(services, player.id, game, contentHash);
  if (!content.ok) return content;
  const { blobs } = content.value;
  return transact(services.db, async (trx) => {
    for (const { room } of await openMatchesOf(trx, player.id)) {
      const isUnplayed = room.phase === 'lobby' && aboutOf(room).inviteKey;
      const match = isUnplayed && (await takeMatch(services, trx, room.id));
      if (match) await leaveLobby(services, trx, match, player.id);
    }
    const ownerId = blobs.length > 0 ? player.id : undefined;
    const id = await openMatch(services, trx, player, { kind, deal: deal.value, inviteKey: randomId(), ownerId });
    // The grant opens the pictures and sounds, and never the deck with its answers.
    const media = blobs.filter((hash) => hash !== contentHash);
    await hold(trx, { playerId: player.id, purpose: `room/${id}` }, blobs, services.now());
    await hold(trx, { playerId: player.id, purpose: `grant/${id}` }, media, services.now());
    return ok({ id });
  });
}

export function acceptInvite(services: Services, player: PlayerCard, key: string): Entered<'not_found' | 'match_full'> {
  return transact(services.db, async (trx) => {
    const row = await trx.selectFrom('matches').select('roomId').where('inviteKey', '=', key).executeTakeFirst();
    const match = row && (await takeMatch(services, trx, row.roomId));
    if (!match) return refuse('not_found');
    const ids = match.members.map(({ playerId }) => playerId);
    if (ids.includes(player.id)) return ok({ id: match.room.id });
    if ((await hiddenFrom(trx, player.id)).some((id) => ids.includes(id))) return refuse('not_found');
    return hasFreeSeat(match) ? ok({ id: await join(services, trx, match, player) }) : refuse('match_full');
  });
}
