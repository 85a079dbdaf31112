import { use } from 'react';
import { levelId, topicProgress, type LevelPlace, type TopicProgress } from '#games/this-or-that/progress.ts';
import { rules } from '#games/this-or-that/rules.ts';
import type { Content, LevelContent, ThisOrThat, TopicEntry } from '#games/this-or-that/types.ts';
import { seenItems } from '#progress/boards.ts';
import { playNewRun } from '../play/start.ts';
import { fetchContent, useContent } from '../shell/content.ts';
import { useRuns, useRunsOf } from '../storage/runs.ts';

export function useTopics(): TopicEntry[] {
  return useContent('content/this-or-that/index.json');
}

export function useProgress({ id, levels }: TopicEntry): TopicProgress {
  return topicProgress(useRunsOf<ThisOrThat>(rules.id), id, levels.length);
}

const decoding = new WeakMap<LevelContent, Promise<unknown>>();

/** Suspends until the level and all its pictures are ready, so that none arrives while the clock runs. */
export function useLevel(place: LevelPlace): LevelContent {
  const level = useContent<LevelContent>(`content/this-or-that/${levelId(place)}.json`);
  const decoded =
    decoding.get(level) ??
    Promise.allSettled(level.cards.map(({ picture: { src } }) => Object.assign(new Image(), { src }).decode()));
  decoding.set(level, decoded);
  use(decoded);
  return level;
}

export function play(content: Content, replace = false): void {
  const runs = useRuns.getState().filter(({ game }) => game === rules.id);
  playNewRun(rules, content, { seen: seenItems(runs, content.subject.id) }, { replace });
}

/** A level is dealt from today's file and not from the run's snapshot, since a card may have been corrected. */
export async function playAgain(content: Content): Promise<void> {
  const path = `content/this-or-that/${content.subject.id}.json`;
  play('deck' in content ? content : await fetchContent<LevelContent>(path).catch(() => content), true);
}
