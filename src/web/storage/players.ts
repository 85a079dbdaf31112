import { readJson, writeJson } from './local.ts';

/** School devices are shared, so each player has a database of their own. This list is all that they share. */
export interface Player {
  id: number;
  name: string;
  /** They have signed out or deleted their account. What is `locked` waits, unseen, for them to sign in again. */
  left?: 'locked' | 'erased';
}

interface Roster {
  version: 1;
  current: number;
  players: Player[];
}

const KEY = 'deckade.players';
// Ids count up from 1, so a player's database is found again even if this list is lost.
const FIRST_PLAYER: Player = { id: 1, name: '' };

function isSound({ current, players }: Roster): boolean {
  return (
    players.every(({ id, name }) => Number.isInteger(id) && typeof name === 'string') &&
    players.some(({ id }) => id === current)
  );
}

export function readRoster(): Roster {
  const stored = readJson<Roster>(KEY, (roster) => (isSound(roster) ? roster : undefined));
  return stored ?? { version: 1, current: FIRST_PLAYER.id, players: [FIRST_PLAYER] };
}

export function changeRoster(change: (roster: Roster) => Roster): boolean {
  return writeJson(KEY, change(readRoster()));
}

/**
 * Fixed for the life of the page: another tab's switch must not move this tab's run to someone else.
 * A worker cannot read the list, so it is named after its page's player.
 */
export const CURRENT_PLAYER_ID: number =
  'WorkerGlobalScope' in globalThis ? Number.parseInt(self.name, 10) : readRoster().current;

export function listPlayers(): Player[] {
  return readRoster().players.filter(({ left }) => !left);
}

export function renameCurrentPlayer(name: string): boolean {
  return changeRoster((roster) => ({
    ...roster,
    players: roster.players.map((player) => (player.id === CURRENT_PLAYER_ID ? { ...player, name } : player)),
  }));
}

/** Takes effect when the page next loads. Without an id it adds a player. */
export function switchPlayer(id?: number): boolean {
  return changeRoster((roster) => {
    if (id !== undefined) return { ...roster, current: id };
    const added = { id: Math.max(...roster.players.map((player) => player.id)) + 1, name: '' };
    return { ...roster, current: added.id, players: [...roster.players, added] };
  });
}
