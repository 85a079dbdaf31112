import { canonicalJson } from '#core/hash.ts';
import { jsonIn } from '#core/json.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes, Subject } from '#core/rules.ts';
import { mediaOfContent } from '#decks/content-media.ts';
import { deckIdOf } from '#decks/deck.ts';
import { checkContent } from '#games/check-run.ts';
import type { Game } from '#games/game.ts';
import { missingBlobs, readBlob } from './holds.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { sha256 } from '../ids.ts';

/** It is checked while other requests wait. A hand of 2,000 ordinary cards is a tenth of this. */
const LARGEST_BYTES = 2 * 1024 * 1024;

/** The content's pictures and sounds that the player may pass on. Naming a hash must not open somebody else's. */
export async function mediaToOffer(db: Database, playerId: string, content: GameTypes['content']): Promise<string[]> {
  const media = mediaOfContent(content);
  const foreign = new Set(await missingBlobs(db, playerId, media));
  return media.filter((hash) => !foreign.has(hash));
}

/** Checks that the player may offer this content in this game, and lists the blobs that others will need. */
export async function checkOffer(
  { db, catalogue }: Services,
  playerId: string,
  game: Game,
  hash: string,
): Promise<Result<{ subject: Subject; blobs: string[] }, 'blob_missing' | 'too_large' | 'invalid'>> {
  const builtIn = await catalogue.read(game.rules.id, hash);
  if (builtIn) return ok({ subject: builtIn.subject, blobs: [] });
  const bytes = (await missingBlobs(db, playerId, [hash])).length === 0 && (await readBlob(db, hash));
  if (!bytes) return refuse('blob_missing', hash);
  if (bytes.length > LARGEST_BYTES) return refuse('too_large');
  const snapshot = jsonIn(bytes);
  const content = checkContent(game, snapshot);
  if (!content.ok) return content;
  // Made-up levels could name pictures on other sites, and would pass for built-in ones in the friend's history.
  const isDeck =
    Object.keys(snapshot as object)
      .toSorted()
      .join() === 'deck,subject' && deckIdOf(content.value.subject);
  if (!isDeck) return refuse('invalid', 'content: expected built-in content or a deck');
  // A run names its content by this form, so any other could never be settled.
  if (sha256(canonicalJson(snapshot)) !== hash) return refuse('invalid', 'content: expected canonical JSON');
  return ok({ subject: content.value.subject, blobs: [hash, ...(await mediaToOffer(db, playerId, content.value))] });
}
