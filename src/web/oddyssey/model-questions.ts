import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { WrittenQuestion } from '#games/game.ts';
import { rules } from '#games/oddyssey/rules.ts';
import type { ThemeContent } from '#games/oddyssey/types.ts';
import { call, callAsVisitor } from '../online/client.ts';
import { readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';
import { seenOn } from './runs.ts';

const KEY = `deckade.model-questions.${CURRENT_PLAYER_ID}`;
const ASK_AGAIN_MS = 2000;
const MOST_REPORTS_KEPT = 500;

interface Kept {
  version: 1;
  /** What the server last said, so that the choice is there offline too. */
  offered: boolean;
  chosen: boolean;
  /** By theme and language, the newest first. */
  questions: Record<string, WrittenQuestion[]>;
  reported: string[];
}

function read(): Kept | undefined {
  return readJson<Kept>(KEY, (kept) => (kept.version === 1 ? kept : undefined));
}

export const useModelQuestions = create<Kept>(
  () => read() ?? { version: 1, offered: false, chosen: false, questions: {}, reported: [] },
);

export function keep(change: Partial<Kept>): void {
  useModelQuestions.setState(change);
  writeJson(KEY, useModelQuestions.getState());
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) useModelQuestions.setState(read() ?? {});
});

export async function askWhetherOffered(): Promise<void> {
  const server = await callAsVisitor('GET /api/server');
  if (server.ok) keep({ offered: server.value.modelQuestions });
}

/** A question that the player has reported is not dealt to them again. */
export function leaveOut(id: string): void {
  keep({ reported: [...useModelQuestions.getState().reported, id].slice(-MOST_REPORTS_KEPT) });
}

const shelfOf = ({ subject, language }: ThemeContent): string => `${subject.id}/${language}`;

/** Fetches questions ahead for as long as there is a theme, and gives those that the player has yet to see. */
export function useUnseenQuestions(theme?: ThemeContent): { unseen: WrittenQuestion[]; writing: boolean } {
  const { questions, reported } = useModelQuestions();
  const [writing, setWriting] = useState(true);

  useEffect(() => {
    if (!theme) return undefined;
    let wanted = true;
    let timer: number | undefined;
    const fetchAhead = async (): Promise<void> => {
      const { subject, language } = theme;
      const body = { game: rules.id, subject: subject.id, language, seen: seenOn(subject.id) };
      const answer = await call('POST /api/questions/unseen', { body });
      if (answer.ok)
        keep({ questions: { ...useModelQuestions.getState().questions, [shelfOf(theme)]: answer.value.questions } });
      if (!wanted) return;
      const moreToCome = answer.ok && answer.value.writing;
      setWriting(moreToCome);
      clearTimeout(timer);
      if (moreToCome) timer = window.setTimeout(fetchAhead, ASK_AGAIN_MS);
    };
    void fetchAhead();
    addEventListener('online', fetchAhead);
    return () => {
      wanted = false;
      clearTimeout(timer);
      removeEventListener('online', fetchAhead);
    };
  }, [theme]);

  if (!theme) return { unseen: [], writing: false };
  const spent = new Set([...seenOn(theme.subject.id), ...reported]);
  return { unseen: (questions[shelfOf(theme)] ?? []).filter(({ id }) => !spent.has(id)), writing };
}
