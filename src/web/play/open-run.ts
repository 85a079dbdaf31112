import { replayRun } from '#core/driver.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import type { RunFile } from '#core/run-record.ts';
import { nextTask } from '../feedback/after-paint.ts';
import { readRun, runSaver } from '../storage/run-files.ts';
import { useSettings } from '../storage/settings.ts';
import type { Screens } from './handle.ts';
import { driveSolo, type SoloRun } from './solo-run.ts';
import { justDealt } from './start.ts';

export interface OpenRun<T extends GameTypes> {
  solo: SoloRun<T>;
  isNew: boolean;
}

export type Opening<T extends GameTypes> = Result<OpenRun<T>, 'missing' | 'damaged' | 'other_version'>;

function drive<T extends GameTypes>(
  screens: Screens<T>,
  file: RunFile<T>,
  isNew: boolean,
  reopen: () => void,
): Opening<T> {
  const { rules: versions, timed, takesExtraTime = () => true } = screens;
  const rules = versions.find(({ id, rulesVersion }) => id === file.game && rulesVersion === file.rulesVersion);
  if (!rules) return refuse('other_version');
  const replayed = replayRun(rules, file, file.actions, file.clockMs);
  if (!replayed.ok) return refuse('damaged');
  const save = runSaver(screens.onlyRun?.(file, [file]) && reopen);
  const solo = driveSolo(rules, file, replayed.value, save);
  const factor = useSettings.getState().timeFactor;
  if (isNew) void save(file);
  if (isNew && timed && factor !== 1 && takesExtraTime(file.options)) solo.control({ type: 'extra-time', factor });
  if (!isNew && timed) solo.pause();
  return ok({ solo, isNew });
}

/**
 * Rebuilds a run from what is stored. A timed run that was left opens paused. `reopen` is called when a move in a
 * run that is played only once comes after another tab's, and so does not count.
 */
export async function openRun<T extends GameTypes>(
  screens: Screens<T>,
  id: string,
  reopen: () => void,
): Promise<Opening<T>> {
  const dealt = justDealt.get(id);
  justDealt.delete(id);
  const file = (dealt ?? (await readRun(id))) as RunFile<T> | undefined;
  if (!file) return refuse('missing');
  await nextTask();
  try {
    const opening = drive(screens, file, Boolean(dealt), reopen);
    await nextTask();
    return opening;
  } catch (error) {
    // Stored bytes can be anything. A run that was just dealt can only fail through a bug.
    if (dealt) throw error;
    return refuse('damaged');
  }
}
