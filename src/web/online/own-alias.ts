import { aliasBy, isMadeUp } from '#api/made-up-alias.ts';
import { readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';
import { useSession } from './session.ts';

const KEY = `deckade.alias.1.${CURRENT_PLAYER_ID}`;

let madeUp: string | undefined;

/** The alias of a guest whom no server knows yet. They keep it when they are registered. */
export function firstAlias(): string {
  if (madeUp) return madeUp;
  madeUp =
    readJson<string>(KEY, (alias) => (isMadeUp(alias) ? alias : undefined)) ??
    aliasBy((count) => Math.floor(Math.random() * count));
  writeJson(KEY, madeUp);
  return madeUp;
}

export function useOwnAlias(): string {
  return useSession((session) => session?.player.alias) ?? firstAlias();
}
