import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import { checkContent } from '#games/check-run.ts';
import { gameById } from '#games/registry.ts';
import { sharedOptions } from '#games/shared-deal.ts';
import { missingBlobs, readBlob } from '../blobs/holds.ts';
import { Recent } from '../blobs/recent.ts';
import type { Services } from '../feature.ts';
import type { RoomDeal } from './room.ts';

/** Checking it must not hold up a game in play. */
const LARGEST_CONTENT_BYTES = 1_000_000;
const MOST_CONTENTS_KEPT = 200;

type Content = GameTypes['content'];
type Parts = Pick<Services, 'db' | 'catalogue'>;

/** One copy for all the runs on it, by game and hash. It never changes, so it is never stale. */
const contents = new Recent<Promise<Content>>(MOST_CONTENTS_KEPT);

async function load(
  { db, catalogue }: Parts,
  { game, contentHash }: Pick<RoomDeal, 'game' | 'contentHash'>,
): Promise<Content> {
  const builtIn = await catalogue.read(game, contentHash);
  if (builtIn) return builtIn;
  const rules = gameById(game);
  const checked = rules && checkContent(rules, JSON.parse(new TextDecoder().decode(await readBlob(db, contentHash))));
  if (!checked?.ok) throw new SyntaxError(checked?.detail);
  return checked.value;
}

/** The content of a deal that `checkDeal` gave. */
export function contentOf(parts: Parts, deal: Pick<RoomDeal, 'game' | 'contentHash'>): Promise<Content> {
  const key = `${deal.game}/${deal.contentHash}`;
  const known = contents.get(key);
  if (known) return known;
  const content = load(parts, deal);
  contents.set(key, content);
  content.catch(() => contents.delete(key));
  return content;
}

/** Checks what a player asks to play. Content that is not built in must then be held for the room. */
export async function checkDeal(
  parts: Parts,
  playerId: string,
  asked: Pick<RoomDeal, 'game' | 'contentHash' | 'options'>,
): Promise<Result<RoomDeal, 'invalid' | 'blob_missing' | 'too_large'>> {
  const { contentHash } = asked;
  const game = gameById(asked.game);
  if (!game) return refuse('invalid', 'game: there is no such game');
  const options = sharedOptions(game, asked.options);
  if (!options.ok) return options;
  if ((await missingBlobs(parts.db, playerId, [contentHash])).length > 0) return refuse('blob_missing', contentHash);
  const blob = await parts.db.selectFrom('blobs').select('size').where('hash', '=', contentHash).executeTakeFirst();
  if (blob && blob.size > LARGEST_CONTENT_BYTES) return refuse('too_large', `${LARGEST_CONTENT_BYTES} bytes`);
  try {
    const { subject } = await contentOf(parts, asked);
    return ok({
      game: asked.game,
      rulesVersion: game.rules.rulesVersion,
      contentHash,
      subject,
      options: options.value,
    });
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return refuse('invalid', error.message);
    throw error;
  }
}
