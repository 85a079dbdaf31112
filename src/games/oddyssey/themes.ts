import * as z from 'zod/mini';
import { readFolder, type Authored, type ContentSource, type PublishedFiles } from '../authoring.ts';
import { FEWEST_ITEMS } from './fit.ts';
import { accentSchema, nearMissSchema, rampSchema, textSchema } from './schemas.ts';
import { DIFFICULTIES, type QuestionSet, type ThemeContent, type ThemeEntry } from './types.ts';

export const THEME_LANGUAGES = ['en', 'vi', 'ja'] as const;
export type ThemeLanguage = (typeof THEME_LANGUAGES)[number];

export const WORDING = { longestPrompt: 90, longestOption: 40, fewestMembers: 5, fewestNearMisses: 3 };

// A built-in theme is in every language, which the check sees to. An admin may write in one.
const wordingSchema = z.optional(
  z.strictObject({
    prompt: textSchema.check(z.maxLength(WORDING.longestPrompt)),
    members: z.array(textSchema.check(z.maxLength(WORDING.longestOption))).check(z.minLength(WORDING.fewestMembers)),
    nearMisses: z.array(nearMissSchema).check(z.minLength(WORDING.fewestNearMisses)),
  }),
);

export const setSchema = z.strictObject({
  id: textSchema,
  difficulty: z.enum(DIFFICULTIES),
  en: wordingSchema,
  vi: wordingSchema,
  ja: wordingSchema,
});
export type AuthoredSet = z.infer<typeof setSchema>;

export const headSchema = z.strictObject({
  id: textSchema,
  order: z.int(),
  collection: z.literal([1, 2]),
  icon: textSchema,
  accent: accentSchema,
  name: z.partialRecord(z.enum(THEME_LANGUAGES), textSchema),
  ramp: z.optional(rampSchema),
});

export const themeSchema = z.extend(headSchema, { sets: z.array(setSchema) });
export type Theme = z.infer<typeof themeSchema>;

/** In that language, or else in the first that has one. */
export function wordingIn<Wording>(
  language: string,
  wordings: Partial<Record<ThemeLanguage, Wording>>,
): Wording | undefined {
  return [language as ThemeLanguage, ...THEME_LANGUAGES].map((other) => wordings[other]).find(Boolean);
}

export function setsIn(language: ThemeLanguage, sets: readonly AuthoredSet[]): QuestionSet[] {
  return sets.flatMap(({ id, difficulty, [language]: wording }) => (wording ? { id, difficulty, ...wording } : []));
}

export function readThemes(source: ContentSource, problems?: string[]): Authored<Theme>[] {
  return readFolder(source, 'oddyssey', themeSchema, problems).toSorted((a, b) => a.value.order - b.value.order);
}

/** A theme with too few sets in the wanted language is played in another. */
export function themeIn(wanted: ThemeLanguage, { id, name, accent, ramp, sets }: Theme): ThemeContent {
  const language = [wanted, ...THEME_LANGUAGES].find((other) => setsIn(other, sets).length >= FEWEST_ITEMS) ?? wanted;
  return {
    subject: { id, title: wordingIn(wanted, name) ?? id },
    language,
    accent,
    ...(ramp && { ramp }),
    sets: setsIn(language, sets),
  };
}

export function publishThemes(source: ContentSource): PublishedFiles {
  const themes = readThemes(source).map(({ value }) => value);
  const index: ThemeEntry[] = themes.map(({ id, collection, name, accent, icon }) => ({
    id,
    collection,
    name: Object.fromEntries(THEME_LANGUAGES.map((language) => [language, wordingIn(language, name) ?? id])),
    accent,
    icon: source.icon(icon) ?? '',
  }));
  const files = new Map([['content/oddyssey/index.json', JSON.stringify(index)]]);
  for (const theme of themes) {
    for (const language of THEME_LANGUAGES)
      files.set(`content/oddyssey/${theme.id}/${language}.json`, JSON.stringify(themeIn(language, theme)));
  }
  return files;
}
