import * as z from 'zod/mini';
import type { Routes } from './route.ts';
import { doneSchema, lineSchema } from './values.ts';

const kindSchema = z.enum(['friends', 'challenges', 'matches', 'events', 'reminder']);
export type PushKind = z.infer<typeof kindSchema>;

const base64Url = (bytes: number): z.ZodMiniString<string> =>
  z
    .string()
    .check(z.regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}$`), `expected ${bytes} bytes as base64url`));

const subscriptionSchema = z.object({
  /** These two are as the browser's `PushSubscription` gives them. */
  endpoint: lineSchema(2000),
  keys: z.object({ p256dh: base64Url(65), auth: base64Url(16) }),
  switches: z.record(kindSchema, z.boolean()),
  /** Minutes after midnight in `timeZone`. */
  reminderMinute: z.int().check(z.gte(0), z.lt(24 * 60)),
  /** Such as Asia/Tokyo. */
  timeZone: lineSchema(64),
  language: z.enum(['en', 'vi', 'ja']),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

/** What the service worker is sent, and shows. */
export interface PushMessage {
  title: string;
  body: string;
  language: Subscription['language'];
  /** The screen that a tap opens. */
  path: string;
  /** A message takes the place of an earlier one with the same tag. */
  tag: string;
}

/** A subscription belongs to the device that calls, and ends when that is signed out. */
export const pushRoutes = {
  'GET /api/push/key': {
    summary: "The server's public VAPID key, with which a browser subscribes",
    access: 'player',
    response: z.object({ key: z.string() }),
  },
  'PUT /api/push/subscription': {
    summary: "Stores this device's subscription and what it wants to hear of",
    access: 'player',
    body: subscriptionSchema,
    response: doneSchema,
    refusals: { unknown_push_service: 422 },
  },
  'DELETE /api/push/subscription': {
    summary: "Ends this device's subscription",
    access: 'player',
    response: doneSchema,
  },
  'POST /api/push/test': {
    summary: 'Sends this device a test message, and says whether its push service took it',
    access: 'player',
    perMinute: 10,
    response: doneSchema,
    refusals: { not_subscribed: 409, unknown_push_service: 422, push_failed: 502 },
  },
} as const satisfies Routes;
