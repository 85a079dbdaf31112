import type { Result } from '#core/result.ts';
import { validate } from '#core/validate.ts';
import type { Game } from './game.ts';

/** The options under which one seed alone makes the deal: nobody's history or choice counts, and no swap shifts it. */
export function sharedOptions(game: Game, options: unknown): Result<unknown, 'invalid'> {
  // A game that has nothing to swap does not list `shared`, so its schema drops it.
  return validate(
    game.schemas.options,
    { ...(options as object), ...game.whenShared, seen: undefined, hand: undefined, shared: true },
    'options',
  );
}
