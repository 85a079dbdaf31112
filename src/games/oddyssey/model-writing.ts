import * as z from 'zod/mini';
import { repeated } from '#core/lists.ts';
import { ok, refuse } from '#core/result.ts';
import { validate } from '#core/validate.ts';
import { sameTextKey } from '#decks/rich-text.ts';
import type { ModelWriting, WritingTask } from '../game.ts';
import { OPTION_COUNT } from './numbers.ts';
import type { Difficulty, Oddyssey, ThemeContent } from './types.ts';

const LONGEST = { prompt: 90, option: 40, why: 160 };
/** The request names this many of the latest questions, since a small model has little room. A reply is held to all. */
const QUESTIONS_NAMED = 40;

const LANGUAGE_NAMES: Record<string, string> = { en: 'English', vi: 'Vietnamese', ja: 'Japanese' };
const AUDIENCES: Record<string, string> = {
  easy: 'most children know it',
  medium: 'most adults know it',
  hard: 'a keen follower of the theme knows it',
  expert: 'only a specialist knows it',
} satisfies Record<Difficulty, string>;

const line = (longest: number): z.ZodMiniString<string> =>
  z.string().check(
    z.trim(),
    z.minLength(1),
    z.maxLength(longest),
    z.refine((text) => !/\p{C}/u.test(text), 'expected one line of visible text'),
  );

const replySchema = z.object({
  prompt: line(LONGEST.prompt),
  options: z.array(z.object({ text: line(LONGEST.option), isOdd: z.boolean() })).check(z.length(OPTION_COUNT)),
  why: z.catch(z.optional(line(LONGEST.why)), undefined),
});

function usedIn({ content, written }: WritingTask<Oddyssey>, most: number): Record<'prompts' | 'options', string[]> {
  const latest = written.slice(0, most);
  return {
    prompts: [...(content as ThemeContent).sets, ...latest].map(({ prompt }) => prompt),
    options: latest.flatMap(({ options }) => options.map(({ text }) => text)),
  };
}

export const modelWriting: ModelWriting<Oddyssey> = {
  stock: { easy: 3, medium: 4, hard: 5, expert: 8 } satisfies Record<Difficulty, number>,

  covers: (content) => 'sets' in content,

  prompt(task) {
    const { subject, language } = task.content as ThemeContent;
    const { prompts, options } = usedIn(task, QUESTIONS_NAMED);
    return [
      'Write one odd-one-out question for a quiz that is played in schools.',
      `Theme: ${subject.title}`,
      `Difficulty: ${task.difficulty} (${AUDIENCES[task.difficulty]})`,
      `Language: ${LANGUAGE_NAMES[language]}`,
      `"prompt" names a group, in at most ${LONGEST.prompt} characters.`,
      `Give four different options of at most ${LONGEST.option} characters. Three belong to the group. The odd one is a near miss that certainly does not.`,
      `"why" says why the odd one does not belong, in at most ${LONGEST.why} characters.`,
      'Use facts that stay true. Length, spelling and style must not give the odd one away.',
      `Prompts to avoid: ${JSON.stringify(prompts)}`,
      `Options to avoid: ${JSON.stringify(options)}`,
      'Answer with JSON alone, in this shape:',
      '{"prompt":"…","options":[{"text":"…","isOdd":false},{"text":"…","isOdd":false},{"text":"…","isOdd":false},{"text":"…","isOdd":true}],"why":"…"}',
    ].join('\n');
  },

  check(task, reply) {
    const read = validate(replySchema, reply);
    if (!read.ok) return read;
    const { prompt, options } = read.value;
    const keys = options.map(({ text }) => sameTextKey(text));
    const used = usedIn(task, Infinity);
    if (repeated(keys).length > 0) return refuse('options_not_distinct');
    if (options.filter(({ isOdd }) => isOdd).length !== 1) return refuse('not_one_odd');
    if (used.prompts.map(sameTextKey).includes(sameTextKey(prompt))) return refuse('prompt_repeated');
    if (used.options.some((text) => keys.includes(sameTextKey(text)))) return refuse('option_repeated');
    return ok({ ...read.value, difficulty: task.difficulty });
  },
};
