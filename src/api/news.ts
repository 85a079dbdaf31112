import * as z from 'zod/mini';
import type { ChallengeNews } from './challenges.ts';
import type { EventNews } from './events.ts';
import type { FeedNews } from './feed.ts';
import type { FriendNews } from './friends.ts';
import type { MatchNews } from './matches.ts';
import type { TeamNews } from './teams.ts';

/** On the socket at `NEWS_PATH` a client sends `hello`, and then only `ping`. */
export const newsRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), version: z.literal(1), token: z.string() }),
  z.object({ type: z.literal('ping') }),
]);

export type NewsRequest = z.infer<typeof newsRequestSchema>;

/** News only says that something happened. Whoever missed it finds the same by asking. */
export type News =
  | { type: 'ready' | 'pong' }
  | FriendNews
  | ChallengeNews
  | MatchNews
  | EventNews
  | FeedNews
  | TeamNews
  /** Another of the player's devices has stored something. */
  | { type: 'changed' };
