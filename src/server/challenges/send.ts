import type { challengeRoutes } from '#api/challenges.ts';
import type { ParsedInputOf, RefusalOf } from '#api/route.ts';
import { canonicalJson } from '#core/hash.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { gameById } from '#games/registry.ts';
import { sharedOptions } from '#games/shared-deal.ts';
import { hold } from '../blobs/holds.ts';
import { checkOffer } from '../blobs/offer.ts';
import type { Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { contactOf } from '../friends/contacts.ts';
import { betweenPlayers } from '../friends/pairs.ts';
import { randomId } from '../ids.ts';
import { grantOf, OPEN_FOR_MS, tellBoth } from './life.ts';
import type { ChallengeRow } from './tables.ts';

/** To one friend, so that nobody's page can be flooded. */
const MOST_UNANSWERED = 5;

type Route = (typeof challengeRoutes)['POST /api/challenges'];
type Sent = Result<undefined, RefusalOf<Route>>;

async function store(services: Services, trx: Trx, row: ChallengeRow, blobs: string[]): Promise<Sent> {
  const { id, challengerId, friendId, createdAt } = row;
  if ((await contactOf(trx, challengerId, friendId))?.relation !== 'friend') return refuse('not_friends');
  const twin = await trx.selectFrom('challenges').selectAll().where('id', '=', id).executeTakeFirst();
  if (twin)
    return twin.challengerId === challengerId && twin.friendId === friendId ? ok(undefined) : refuse('id_taken');
  const unanswered = await trx
    .selectFrom('challenges')
    .select('id')
    .where((eb) => eb.and({ challengerId, friendId, status: 'invited' }))
    .where('expiresAt', '>', createdAt)
    .execute();
  if (unanswered.length >= MOST_UNANSWERED) return refuse('too_many_challenges', String(MOST_UNANSWERED));
  await trx.insertInto('challenges').values(row).execute();
  await hold(trx, grantOf(row), blobs, createdAt);
  await tellBoth(services, trx, row, challengerId, ['changed', 'invited']);
  return ok(undefined);
}

export async function sendChallenge(
  services: Services,
  challengerId: string,
  { id, friendId, contentHash, ...wanted }: ParsedInputOf<Route>['body'],
): Promise<Sent> {
  const game = gameById(wanted.game);
  if (!game) return refuse('unknown_game', wanted.game);
  const options = sharedOptions(game, wanted.options);
  if (!options.ok) return options;
  const content = await checkOffer(services, challengerId, game, contentHash);
  if (!content.ok) return content;
  const createdAt = services.now();
  const row: ChallengeRow = {
    id,
    challengerId,
    friendId,
    status: 'invited',
    game: game.rules.id,
    rulesVersion: game.rules.rulesVersion,
    contentHash,
    subject: canonicalJson(content.value.subject),
    options: canonicalJson(options.value),
    seed: randomId(),
    grantKey: randomId(),
    createdAt,
    expiresAt: createdAt + OPEN_FOR_MS,
    acceptedAt: null,
  };
  return betweenPlayers(services.db, { playerId: challengerId, otherId: friendId }, (trx) =>
    store(services, trx, row, content.value.blobs),
  );
}
