import { hashContent } from '#core/hash.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION, type RunFile } from '#core/run-record.ts';
import { cue } from '../feedback/cues.ts';
import { useLanguage } from '../i18n/text.ts';
import { navigate } from '../shell/routing.ts';
import { today } from '../shell/today.ts';
import { randomId } from '../storage/ids.ts';
import { runPath } from './run-path.ts';

/** Runs that were just dealt, until their screen opens. Any other unfinished run opens paused. */
export const justDealt = new Map<string, RunFile>();

/** Deals a new solo run and opens it. `replace` keeps the screen that it was started from out of Back's way. */
export function playNewRun<T extends GameTypes>(
  rules: Rules<T>,
  content: T['content'],
  options: T['options'],
  { replace = false, dealt }: { replace?: boolean; dealt?: Required<Pick<RunFile, 'seed' | 'origin'>> } = {},
): void {
  // Also the gesture that lets the browser start sound.
  cue('tap');
  const file: RunFile<T> = {
    format: RUN_FORMAT,
    version: RUN_FORMAT_VERSION,
    id: randomId(),
    game: rules.id,
    rulesVersion: rules.rulesVersion,
    contentHash: hashContent(content),
    subject: content.subject,
    seed: randomId(),
    options,
    startedAt: Date.now(),
    localDate: today(),
    minutesAheadOfUtc: 0 - new Date().getTimezoneOffset(),
    language: useLanguage.getState(),
    clockMs: 0,
    actions: [],
    content,
    ...dealt,
  };
  justDealt.set(file.id, file);
  navigate(runPath(file), { replace });
}
