import type { ReactNode } from 'react';
import { Check, X } from 'lucide-react';
import { FIRST_PLAIN_YEAR, type HistoryDate } from '#core/history-date.ts';
import type { RichText } from '#decks/rich-text.ts';
import type { LessonQuestion, Said } from '#games/lesson.ts';
import { RichTextView } from '../../decks/RichTextView.tsx';
import { useLanguage, useNamespace } from '../../i18n/text.ts';
import { useText } from '../text.ts';

function dateIn(language: string, { year, month, day }: HistoryDate): string {
  const date = new Date(0);
  // `Date` has a year 0, and history has none.
  date.setUTCFullYear(year < 0 ? year + 1 : year, (month ?? 1) - 1, day ?? 1);
  return date.toLocaleDateString(language, {
    era: year < FIRST_PLAIN_YEAR ? 'short' : undefined,
    year: 'numeric',
    month: month === undefined ? undefined : 'long',
    day: day === undefined ? undefined : 'numeric',
    timeZone: 'UTC',
  });
}

/** Puts a game's answers into the reader's language. */
export function useSaid(game: string): (said: Said) => RichText {
  const language = useLanguage();
  const inGame = useNamespace(game);
  return (said) => {
    if ('text' in said) return said.text;
    return 'term' in said ? inGame(said.term) : dateIn(language, said.date);
  };
}

export function Prompt({ question: { prompt, picture } }: { question: LessonQuestion }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-3">
      {picture && <img src={picture.src} alt={picture.alt} className="size-[4em] shrink-0 rounded-xl object-contain" />}
      <RichTextView text={prompt} />
    </span>
  );
}

export function Answer({ game, said, isRight }: { game: string; said: Said; isRight?: boolean }): ReactNode {
  const t = useText();
  const Icon = isRight ? Check : X;
  return (
    <span className={`flex min-w-0 items-start gap-1.5 font-bold ${isRight ? 'text-good' : 'text-bad'}`}>
      <Icon strokeWidth={3} className="mt-[0.2em] size-[1.1em] shrink-0" />
      <span className="sr-only">{t(isRight ? 'rightAnswer' : 'wrongAnswer')}: </span>
      <RichTextView text={useSaid(game)(said)} />
    </span>
  );
}

export function Explanation({ question: { explanation } }: { question: LessonQuestion }): ReactNode {
  if (!explanation) return null;
  return (
    <span className="block text-[0.9em] text-soft">
      <RichTextView text={explanation} />
    </span>
  );
}
