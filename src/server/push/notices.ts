import type { Urgency } from 'web-push';
import type { News } from '#api/news.ts';
import type { PushKind, PushMessage, Subscription } from '#api/push.ts';
import { TEXTS, type TextName } from './texts.ts';

export const HOUR_SECONDS = 3600;

/** Something to tell a device, before it is put into words. */
export interface Notice extends Pick<PushMessage, 'path' | 'tag'> {
  text: TextName;
  /** What fills the gap in the title. */
  name?: string;
  /** How long the push service should hold it for a device that is off. */
  keepSeconds: number;
  urgency: Urgency;
}

export interface NewsNotice extends Notice {
  kind: PushKind;
  fromId: string;
}

export const TEST_NOTICE: Notice = { text: 'test', path: '/push', tag: 'test', keepSeconds: 60, urgency: 'high' };

const CHALLENGE_TEXTS = ['invited', 'played', 'won', 'lost', 'draw'] as const;

/** Undefined for news that is not worth a buzz. */
export function noticeOf(news: News): NewsNotice | undefined {
  if (news.type !== 'friends' && news.type !== 'challenge' && news.type !== 'match-found') return undefined;
  if (!('other' in news)) return undefined;
  const from = { fromId: news.other.id, name: news.other.alias, urgency: 'normal' } as const;
  if (news.type === 'friends') {
    const tag = `friend/${news.other.id}`;
    return { ...from, kind: 'friends', text: news.event, path: '/friends', tag, keepSeconds: 7 * 24 * HOUR_SECONDS };
  }
  if (news.type === 'match-found') {
    const path = `/matches/${news.id}`;
    return { ...from, kind: 'matches', text: 'match', path, tag: 'match', keepSeconds: 60, urgency: 'high' };
  }
  const text = CHALLENGE_TEXTS.find((event) => event === news.event);
  const path = `/challenges/${news.id}`;
  return text && { ...from, kind: 'challenges', text, path, tag: path, keepSeconds: 24 * HOUR_SECONDS };
}

export function inWords({ text, name = '', path, tag }: Notice, language: Subscription['language']): PushMessage {
  const [title, body] = TEXTS[language][text];
  // A function, or a `$&` in a name would be read as a pattern.
  return { title: title.replace('{}', () => name), body, language, path, tag };
}
