import { markOf } from '#api/mark.ts';
import type { RefusalOf } from '#api/route.ts';
import type { OwnRunLink, runLinkRoutes } from '#api/run-links.ts';
import { DAY_MS } from '#core/calendar.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { FinishedRun } from '#core/run-record.ts';
import { validate } from '#core/validate.ts';
import { gameById } from '#games/registry.ts';
import { hold } from '../blobs/holds.ts';
import { checkOffer } from '../blobs/offer.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import { lockPlayer } from '../players/lock.ts';
import { endLink, linkOf, openLinks, type Shared } from './links.ts';

const OPEN_FOR_MS = 30 * DAY_MS;
const MOST_LINKS = 200;

type Refusal = RefusalOf<(typeof runLinkRoutes)['PUT /api/runs/:id/link']>;

/** What a link to the run would give out, and the blobs that it would have to open. */
async function offerOf(
  services: Services,
  playerId: string,
  runId: string,
): Promise<Result<{ shared: Shared; blobs: string[] }, Refusal>> {
  const run = await services.db
    .selectFrom('runs')
    .select(['trust', 'record'])
    .where((where) => where.and({ id: runId, playerId }))
    .executeTakeFirst();
  if (!run) return refuse('not_found');
  const { origin, subject, rulesVersion, contentHash, seed, outcome, ...record } = JSON.parse(
    run.record,
  ) as FinishedRun;
  const game = gameById(record.game);
  if (!game || run.trust === 'practice') return refuse('not_checked');
  // Its deck may be a teacher's or a friend's, and others may have yet to play it.
  if (origin) return refuse('not_own_deal');
  const content = await checkOffer(services, playerId, game, contentHash);
  if (!content.ok) return refuse(content.code === 'too_large' ? 'too_large' : 'own_questions');
  // Unlike a challenge's, they keep what the player had seen: the deal was made with that.
  const options = validate(game.schemas.options, { ...(record.options as object), ...game.whenShared }, 'options');
  if (!options.ok) return options;

  const { blobs } = content.value;
  const deal = {
    game: record.game,
    subject,
    rulesVersion,
    contentHash,
    seed,
    options: options.value as Shared['options'],
  };
  const result = { mark: markOf(outcome), rank: outcome.rank, division: outcome.division };
  return ok({ shared: { ...deal, ...result, opensDeck: blobs.length > 0 }, blobs });
}

export async function shareRun(
  services: Services,
  playerId: string,
  runId: string,
  mayOpenDeck: boolean,
): Promise<Result<OwnRunLink, Refusal>> {
  const offer = await offerOf(services, playerId, runId);
  if (!offer.ok) return offer;
  const { shared, blobs } = offer.value;
  const now = services.now();
  return transact(services.db, async (trx) => {
    // So that two devices that share at once get one link.
    if (!(await lockPlayer(trx, playerId))) return refuse('unauthorized');
    const known = await trx
      .selectFrom('runLinks')
      .selectAll()
      .where((where) => where.and({ playerId, runId }))
      .executeTakeFirst();
    if (known && known.expiresAt > now) return ok(linkOf(known));
    if (shared.opensDeck && !mayOpenDeck) return refuse('private_deck');
    const open = await openLinks(trx, now).clearSelect().select('key').where('playerId', '=', playerId).execute();
    if (open.length >= MOST_LINKS) return refuse('too_many_links', String(MOST_LINKS));

    if (known) await endLink(trx, known);
    const row = { key: randomId(), playerId, runId, shared: JSON.stringify(shared), expiresAt: now + OPEN_FOR_MS };
    await trx.insertInto('runLinks').values(row).execute();
    await hold(trx, { playerId, purpose: `grant/${row.key}` }, blobs, now);
    return ok(linkOf(row));
  });
}
