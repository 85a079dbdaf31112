import * as z from 'zod/mini';
import { TIME_FACTORS } from '#core/driver.ts';
import { countSchema, hashSchema, idSchema, localDateSchema, subjectSchema } from '#core/run-schema.ts';
import type { Deck } from '#decks/deck.ts';
import type { LessonQuestion, Said } from '#games/lesson.ts';
import { CLASS_KINDS, MOST_ATTEMPTS, MOST_TEAMS, MOST_SEATS_KEPT } from './class-room.ts';
import { NAME_REFUSALS } from './names.ts';
import type { Routes } from './route.ts';
import { doneSchema } from './values.ts';

const timeSchema = countSchema.check(z.lt(10 ** 13));
const nameSchema = z.string().check(z.maxLength(200));
const dealSchema = z.object({ game: idSchema, contentHash: hashSchema, options: z.record(z.string(), z.unknown()) });

const settingsShape = {
  rankBy: z.optional(z.enum(['right', 'score'])),
  ranksHidden: z.optional(z.boolean()),
  /** 0 for none. */
  teams: z.optional(
    countSchema.check(
      z.lte(MOST_TEAMS),
      z.refine((count) => count !== 1, 'expected 0, or 2 or more'),
    ),
  ),
  deckIsKept: z.optional(z.boolean()),
  namesAreGiven: z.optional(z.boolean()),
};

const planSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('class') }),
  z.object({ kind: z.literal('homework'), dueAt: timeSchema, attempts: z.int().check(z.gte(1), z.lte(MOST_ATTEMPTS)) }),
  z.object({
    kind: z.literal('class-daily'),
    /** Such as `Asia/Tokyo`. A day runs from midnight to midnight there. */
    timeZone: z.string().check(z.maxLength(64)),
    /** 0 is Monday. */
    weekdays: z.array(countSchema.check(z.lte(6))).check(z.minLength(1), z.maxLength(7)),
    lastDay: localDateSchema,
  }),
]);
export type Plan = z.infer<typeof planSchema>;

const newClassSchema = z.object({ id: idSchema, deal: dealSchema, plan: planSchema, ...settingsShape });
export type NewClass = z.infer<typeof newClassSchema>;

/** The host's key is all that the host's routes ask for. It travels in bodies, so that no log or history holds it. */
const hostShape = { key: idSchema };

const classChangeSchema = z.object({
  ...hostShape,
  ...settingsShape,
  locked: z.optional(z.boolean()),
  /** It also reopens homework that has closed. */
  dueAt: z.optional(timeSchema),
  play: z.optional(z.enum(['start', 'pause', 'resume', 'end'])),
});
export type ClassChange = Omit<z.infer<typeof classChangeSchema>, 'key'>;

const seatChangeSchema = z.object({
  ...hostShape,
  seat: countSchema,
  name: z.optional(nameSchema),
  team: z.optional(countSchema),
  timeFactor: z.optional(z.literal(TIME_FACTORS)),
  /** A removed pupil may join again, so this also lifts a ban. */
  status: z.optional(z.enum(['removed', 'banned'])),
});
export type SeatChange = Omit<z.infer<typeof seatChangeSchema>, 'key'>;

const headShape = { id: z.string(), kind: z.enum(CLASS_KINDS), code: z.string(), game: z.string(), title: z.string() };

const hostedSchema = z.object({
  ...headShape,
  expiresAt: z.number(),
  /** Where pupils can reach the server, the likeliest first. Empty if it listens to its own computer alone. */
  addresses: z.array(z.string()),
  /** Whether the address is the server's `PUBLIC_URL`. */
  isPublic: z.boolean(),
  banned: z.array(z.object({ seat: z.number(), name: z.string() })),
});
export type Hosted = z.infer<typeof hostedSchema>;

// The server has checked these as part of the content.
const questionSchema = z.unknown() as z.ZodMiniType<LessonQuestion>;
const saidSchema = z.unknown() as z.ZodMiniType<Said>;

const roundShape = {
  round: z.number(),
  game: z.string(),
  subject: subjectSchema,
  startedAt: z.number(),
  /** A daily's. */
  date: z.optional(z.string()),
};

/** Of a pupil's best attempt. */
const standingShape = { place: z.number(), score: z.number(), right: z.number() };

const reportSchema = z.object({
  rounds: z.array(z.object(roundShape)),
  /** Missing until a round has started. */
  shown: z.optional(z.object({ ...roundShape, isOpen: z.boolean() })),
  /** Best first. Those who have finished no run come last, without a result. */
  pupils: z.array(
    z.object({
      seat: z.number(),
      name: z.string(),
      team: z.optional(z.number()),
      result: z.optional(
        z.object({
          ...standingShape,
          attempts: z.number(),
          /** These four cover all attempts. */
          answered: z.number(),
          accuracy: z.optional(z.number()),
          paceMs: z.optional(z.number()),
          missed: z.array(z.string()),
        }),
      ),
    }),
  ),
  /** The most missed first. Each counts a pupil's first answer to it. */
  questions: z.array(
    z.object({
      question: questionSchema,
      asked: z.number(),
      right: z.number(),
      wrong: z.array(z.object({ given: saidSchema, count: z.number() })),
    }),
  ),
});
export type Report = z.infer<typeof reportSchema>;

const boardRowSchema = z.object({ seat: z.number(), name: z.string(), ...standingShape });
const boardsSchema = z.object({ latest: z.array(boardRowSchema), overall: z.array(boardRowSchema) });
export type Boards = z.infer<typeof boardsSchema>;

const ownRoundSchema = z.object({
  ...roundShape,
  attempts: z.number(),
  /** These three are of the best attempt. */
  score: z.number(),
  right: z.number(),
  answered: z.number(),
  missed: z.array(z.object({ question: questionSchema, given: saidSchema })),
  /** Missing where there is no deck, or the host keeps it. */
  deck: z.optional(z.enum(['now', 'later'])),
  /** When its runs can join the player's own. Missing where the host keeps the deck. */
  counts: z.optional(z.enum(['now', 'later'])),
});
export type OwnRound = z.infer<typeof ownRoundSchema>;

const knockSchema = z.object({
  /** A class's code, or one that moves a seat. */
  code: z.string().check(z.regex(/^[A-Z]{6,8}$/)),
  /** From the class's link. It opens the class even while someone at the same address is guessing codes. */
  pass: z.optional(idSchema),
  /** For `isWorkDone`, when `too_many_tries` has a puzzle as its detail. */
  work: z.optional(countSchema),
  /** A secret that the device made up and keeps. */
  device: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  /** Which of the people who share the device. */
  person: countSchema,
});
export type Knock = z.infer<typeof knockSchema>;

const doorSchema = z.object({
  ...headShape,
  /** Once the device has a seat. */
  token: z.optional(z.string()),
  namesAreGiven: z.boolean(),
  nicknames: z.array(z.string()),
});
export type Door = z.infer<typeof doorSchema>;

const DOOR_REFUSALS = { no_such_code: 404, too_many_tries: 429, banned: 403, locked: 423 } as const;
const DEAL_REFUSALS = { blob_missing: 409 } as const;
/** A host may rename a whole class in a minute, and a projector asks for the report as runs end. */
const perMinute = 600;
/** A school shares one address, so each host, device and seat is counted apart. */
const BY_HOST = { access: 'anyone', perMinute, countedBy: ['key'] } as const;
const BY_DEVICE = { access: 'anyone', countedBy: ['device'] } as const;
const BY_SEAT = { access: 'anyone', countedBy: ['token'] } as const;

export const classRoutes = {
  'GET /api/classes': {
    summary: 'The classes that the player hosts, the newest first, each with its key',
    access: 'player',
    response: z.object({
      classes: z.array(z.object({ ...headShape, key: z.string(), createdAt: z.number(), pupils: z.number() })),
    }),
  },
  'POST /api/classes': {
    summary: 'Opens a live class, homework or a daily. A repeat with the same id gives the same class',
    access: 'player',
    perMinute: 30,
    body: newClassSchema,
    response: z.object({ id: z.string(), key: z.string() }),
    refusals: { ...DEAL_REFUSALS, bad_date: 422, no_daily: 422, too_many_classes: 409 },
  },
  'POST /api/classes/host/view': {
    summary: 'What only the host knows of a class',
    ...BY_HOST,
    body: z.object(hostShape),
    response: hostedSchema,
  },
  'POST /api/classes/host/change': {
    summary: "Changes a class's settings, or starts, pauses, resumes or ends its play",
    ...BY_HOST,
    body: classChangeSchema,
    response: doneSchema,
    refusals: { bad_date: 422 },
  },
  'POST /api/classes/host/seat': {
    summary: 'Renames, removes or bans a pupil, or sets their team or extra time',
    ...BY_HOST,
    body: seatChangeSchema,
    response: doneSchema,
    refusals: NAME_REFUSALS,
  },
  'POST /api/classes/host/move': {
    summary: 'A code that moves a seat to the device on which it is typed. It works once',
    ...BY_HOST,
    body: z.object({ ...hostShape, seat: countSchema }),
    response: z.object({ code: z.string(), minutes: z.number() }),
  },
  'POST /api/classes/host/round': {
    summary: 'Takes a live class back to its lobby, with the same deal or another',
    access: 'player',
    body: z.object({ ...hostShape, deal: z.optional(dealSchema) }),
    response: doneSchema,
    refusals: { ...DEAL_REFUSALS, still_playing: 409 },
  },
  'POST /api/classes/host/report': {
    summary: "A round's report, by pupil and by question. Without a round, the latest",
    ...BY_HOST,
    body: z.object({ ...hostShape, round: z.optional(countSchema) }),
    response: reportSchema,
  },
  'POST /api/classes/host/boards': {
    summary: "A class's board of the latest round, and of all its rounds together",
    ...BY_HOST,
    body: z.object(hostShape),
    response: boardsSchema,
  },
  'POST /api/classes/host/delete': {
    summary: 'Deletes a class with its reports, names and answers',
    ...BY_HOST,
    body: z.object(hostShape),
    response: doneSchema,
  },
  'POST /api/classes/pupil/find': {
    summary: "The class that a code opens, and the device's seat if it has one",
    ...BY_DEVICE,
    body: knockSchema,
    response: doorSchema,
    refusals: DOOR_REFUSALS,
  },
  'POST /api/classes/pupil/join': {
    summary: 'Takes a seat. A repeat from the same device gives the same seat',
    ...BY_DEVICE,
    body: z.extend(knockSchema, { name: nameSchema }),
    response: doorSchema,
    refusals: { ...DOOR_REFUSALS, ...NAME_REFUSALS },
  },
  'POST /api/classes/pupil/results': {
    summary: "A pupil's latest rounds with what they missed, and a daily's boards",
    ...BY_SEAT,
    body: z.object({ token: idSchema }),
    response: z.object({ rounds: z.array(ownRoundSchema), boards: z.optional(boardsSchema) }),
  },
  'POST /api/classes/pupil/deck': {
    summary: "A round's deck, once it is played out and if the host lets pupils keep it",
    ...BY_SEAT,
    body: z.object({
      token: idSchema,
      round: countSchema,
      /** Only the cards that the pupil missed, as far as they were shown. These can always be had. */
      missedOnly: z.optional(z.boolean()),
    }),
    response: z.object({ deck: z.unknown() as z.ZodMiniType<Deck> }),
  },
  'POST /api/classes/pupil/runs': {
    summary: "Counts these seats' right answers for the weekly board, and hands over the runs whose content may be had",
    access: 'player',
    perMinute: 30,
    body: z.object({
      tokens: z.array(idSchema).check(z.maxLength(MOST_SEATS_KEPT)),
      minutesAheadOfUtc: z.int().check(z.gte(-14 * 60), z.lte(14 * 60)),
    }),
    response: z.object({ added: z.number() }),
  },
} as const satisfies Routes;
