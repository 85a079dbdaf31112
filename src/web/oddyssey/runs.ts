import { isFinished, type FinishedRun } from '#core/run-record.ts';
import { rules } from '#games/oddyssey/rules.ts';
import type { Content, Mode, Oddyssey, Options, ThemeEntry } from '#games/oddyssey/types.ts';
import { seenItems } from '#progress/boards.ts';
import { SECOND_THEMES_LEVEL } from '#progress/levels.ts';
import { EMBEDDED_GAME } from '../embed/frame.ts';
import { playNewRun } from '../play/start.ts';
import { useContent } from '../shell/content.ts';
import { useRuns, useRunsOf } from '../storage/runs.ts';

export function useThemes(): ThemeEntry[] {
  return useContent('content/oddyssey/index.json');
}

/** In solo play. A class, an event, a match, a challenge or an embedded game may be on any theme. */
export function isThemeOpen({ collection }: ThemeEntry, level: number): boolean {
  return collection === 1 || level >= SECOND_THEMES_LEVEL || EMBEDDED_GAME !== undefined;
}

export function themePath(themeId: string, language: string): string {
  return `content/oddyssey/${themeId}/${language}.json`;
}

/** The finished runs whose scores compare: one mode, with the same extra time. */
export function useRivals(mode: Mode, timeFactor: number): FinishedRun<Oddyssey>[] {
  return useRunsOf<Oddyssey>(rules.id)
    .filter(isFinished)
    .filter(({ options, outcome }) => options.mode === mode && outcome.timeFactor === timeFactor);
}

/** The ids of the questions asked on a subject, the least recent first. */
export function seenOn(subjectId: string): string[] {
  return seenItems(
    useRuns.getState().filter(({ game }) => game === rules.id),
    subjectId,
  );
}

export function play(content: Content, { mode, extraCard }: Options, replace = false): void {
  playNewRun(rules, content, { mode, ...(extraCard && { extraCard }), seen: seenOn(content.subject.id) }, { replace });
}
