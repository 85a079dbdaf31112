import { use } from 'react';
import type { RunLink } from '#api/run-links.ts';
import { useToday } from '../shell/today.ts';
import { useRunsOf } from '../storage/runs.ts';
import { sharingOf, type OwnTry } from './game-sharing.ts';

/** Gives the run that answers a link, or the way to it. Undefined while the link's own deal waits to be played. */
export function useTurnAt(game: string): (link: RunLink) => OwnTry | undefined {
  const runs = useRunsOf(game);
  const today = useToday();
  const { ownTry } = use(sharingOf(game));
  return ({ key, subject }) => {
    const answers = runs.filter(({ origin }) => origin?.kind === 'link' && origin.id === key);
    const first = answers.findLast(({ outcome }) => outcome) ?? answers.at(-1);
    return first ? { run: first } : ownTry?.(subject, runs, today);
  };
}
