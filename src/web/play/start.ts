import { hashContent } from '#core/hash.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION, type RunFile } from '#core/run-record.ts';
import { nextTask } from '../feedback/after-paint.ts';
import { cue } from '../feedback/cues.ts';
import { useLanguage } from '../i18n/text.ts';
import { navigate } from '../shell/routing.ts';
import { today } from '../shell/today.ts';
import { randomId } from '../storage/ids.ts';
import { runPath } from './run-path.ts';

/** Runs that were just dealt, until their screen opens. Any other unfinished run opens paused. */
export const justDealt = new Map<string, RunFile>();

interface How {
  /** Keeps the screen that it was started from out of Back's way. */
  replace?: boolean;
  dealt?: Required<Pick<RunFile, 'seed' | 'origin'>>;
}

let isDealing = false;

async function deal<T extends GameTypes>(
  rules: Rules<T>,
  content: T['content'],
  options: T['options'],
  { replace = false, dealt }: How,
): Promise<void> {
  // Starting sound, hashing a large deck and changing the screen are each long enough for a task of their own.
  await nextTask();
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
  await nextTask();
  justDealt.set(file.id, file);
  navigate(runPath(file), { replace });
}

/** Deals a new solo run and opens it. A second tap meanwhile deals no other. */
export function playNewRun<T extends GameTypes>(
  rules: Rules<T>,
  content: T['content'],
  options: T['options'],
  how: How = {},
): void {
  if (isDealing) return;
  isDealing = true;
  // Also the gesture that lets the browser start sound.
  cue('tap');
  void deal(rules, content, options, how).finally(() => (isDealing = false));
}
