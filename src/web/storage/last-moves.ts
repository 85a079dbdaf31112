// A page that closes cannot wait for IndexedDB, so a run's last moves wait in localStorage for the next page.
import type { RunFile } from '#core/run-record.ts';
import { keysUnder, readJson, writeJson } from './local.ts';
import { CURRENT_PLAYER_ID } from './players.ts';
import { isSound } from './runs.ts';

const PREFIX = `deckade.last-moves.1.${CURRENT_PLAYER_ID}.`;

export function keepLastMoves(file: RunFile): void {
  writeJson(PREFIX + file.id, file);
}

export async function recoverLastMoves(): Promise<void> {
  for (const key of keysUnder(PREFIX)) {
    const left = readJson<RunFile>(key, (file) =>
      key === PREFIX + file.id && isSound(file) && Array.isArray(file.actions) ? file : undefined,
    );
    const { readRun, runSaver } = await import('./run-files.ts');
    const stored = left && (await readRun(left.id));
    // The page may have lived on, and saved more.
    const isBehind = left && !stored?.outcome && (stored?.actions?.length ?? 0) <= left.actions.length;
    if (isBehind) await runSaver()(left);
    writeJson(key, undefined);
  }
}
