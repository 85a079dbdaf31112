import { keysUnder, writeJson } from '../../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../../storage/players.ts';
import type { NumberedEdit } from './edits.ts';

const PREFIX = `deckade.edits.${CURRENT_PLAYER_ID}.`;

/** The edits that one editor has not saved yet. */
export interface Journal {
  version: 1;
  deckId: string;
  editorId: string;
  edits: NumberedEdit[];
}

/** In localStorage, the one store that is written before a closing tab is gone. Gives false if it would not fit. */
export function writeJournal(journal: Journal): boolean {
  return writeJson(PREFIX + journal.editorId, journal.edits.length > 0 ? journal : undefined);
}

async function recover(key: string): Promise<void> {
  const text = localStorage.getItem(key) ?? '';
  const journal = JSON.parse(text) as Journal;
  const { runJob } = await import('../worker/client.ts');
  // The editor may still be open in another tab, and have added to its journal meanwhile.
  if ((await runJob('saveEdits', journal)) && localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/** Saves what editors that were closed in mid-word left behind. */
export async function recoverEdits(): Promise<void> {
  await Promise.allSettled(keysUnder(PREFIX).map(recover));
}
