import type * as z from 'zod/mini';
import type { ContentSource } from './authoring.ts';
import type { Field, Json, Problem } from './bank-fields.ts';

/** A question that a player has written. */
export interface Suggestion {
  language: string;
  difficulty: string;
  prompt: string;
  members: string[];
  odd: string;
  why: string;
}

/** A question in play, and the subject that holds it. */
export interface Placed<Item> {
  subject: string;
  item: Item;
}

/** What an admin may change of a subject itself, apart from its questions. */
export interface SubjectForm {
  fields: readonly Field[];
  schema: z.ZodMiniType;
  /** The file of a subject that an admin adds, before its fields are filled in. */
  blank(id: string): Json;
}

/** Authored content that an admin can edit: a JSON file for each subject, which holds a list of questions. */
export interface Bank<File = Json, Item = Json> {
  /** A game's id, or `decks`. */
  id: string;
  subjects(source: ContentSource): string[];
  pathOf(subject: string): string;
  /** The file's key for its questions. */
  listKey: string;
  titleOf(file: File, language: string): string;
  /** Of a built-in question. It must outlast a new order in a later version. */
  idOf(item: Item): string;
  /** A run names a question by its place in the file, from 1, and not by its id. */
  dealtByPlace?: true;
  describe(item: Item, language: string): { title: string; detail: string };
  pictureOf?(source: ContentSource, item: Item): { src: string; alt: string };

  fields: readonly Field[];
  schema: z.ZodMiniType;
  /** The content check's rules on one question that fits the schema. `others` are the rest of the bank. */
  problemsOf(placed: Placed<Item>, others: readonly Placed<Item>[]): Problem[];
  /** Why so few questions cannot be played. */
  shortfall(items: readonly Item[]): Problem | undefined;
  /** What the content check says of the subject as a whole. No change is refused for it. */
  advice(source: ContentSource, subject: string): string[];

  /** Present if an admin can add questions. */
  canAdd?: true;
  fromSuggestion?(suggestion: Suggestion): Json;
  /** Present if an admin can add, rename and hide subjects. */
  subjectForm?: SubjectForm;
  /** Where a subject needs all its places filled: one of `others` for a question that is retired. */
  standIn?(
    retired: Placed<Item>,
    neighbours: readonly Item[],
    others: readonly (Placed<Item> & { place: number })[],
  ): Item | undefined;
}

/** Forgets a bank's own types, for the registry. */
export function asBank<File, Item>(bank: Bank<File, Item>): Bank {
  return bank as unknown as Bank;
}

/** The names of a folder's JSON files. */
export function jsonNames(source: ContentSource, folder: string): string[] {
  return source.list(folder).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
}
