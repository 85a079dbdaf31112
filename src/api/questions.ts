import * as z from 'zod/mini';
import { idSchema } from '#core/run-schema.ts';
import type { Routes } from './route.ts';

const questionSchema = z.object({
  id: z.string(),
  difficulty: z.string(),
  prompt: z.string(),
  options: z.array(z.object({ text: z.string(), isOdd: z.boolean() })),
  why: z.optional(z.string()),
});

export const questionRoutes = {
  'POST /api/questions/unseen': {
    summary: 'Model-written questions on a built-in subject, the newest first. It never waits for the model',
    access: 'player',
    perMinute: 60,
    body: z.object({
      game: idSchema,
      subject: idSchema,
      language: idSchema,
      /** The ids to leave out, besides those that the player has reported. */
      seen: z.array(idSchema).check(z.maxLength(1000)),
    }),
    response: z.object({
      questions: z.array(questionSchema),
      /** The model has been asked for more, so it is worth asking again soon. */
      writing: z.boolean(),
    }),
    refusals: { no_model: 404 },
  },
} as const satisfies Routes;
