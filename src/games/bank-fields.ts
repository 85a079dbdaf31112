import type * as z from 'zod/mini';
import { parseMarkup, printMarkup } from '#decks/formats/markup.ts';
import type { RichText } from '#decks/rich-text.ts';

export type Json = Record<string, unknown>;

/** One control of an admin's form. Its name is its key in the JSON, and the key of its label. */
export type Field = { name: string; optional?: true } & (
  | { kind: 'text'; longest: number }
  /** Typed in the notation of the deck editor's cells. */
  | { kind: 'rich'; longest: number }
  | { kind: 'number' | 'colour' | 'icon' }
  | { kind: 'choice'; choices: readonly (string | number | boolean)[] }
  | { kind: 'list'; fewest: number; most: number; of: Field }
  | { kind: 'group'; fields: readonly Field[] }
  /** A group that is written in the language of its name. Any may be left out. */
  | { kind: 'language'; fields: readonly Field[] }
);

export interface Problem {
  /** The path to the field, as in `vi.members.2`. Empty where no one field is at fault. */
  field: string;
  code: string;
  /** The limit that was passed, or the place of a clash. */
  value?: string | number;
}

/** A problem that `content check` also reports, in these words. */
export interface Breach extends Problem {
  text: string;
}

export function textField(name: string, longest: number, optional?: true): Field {
  return { kind: 'text', name, longest, optional };
}

export function pathTo(parent: string, step: string | number): string {
  return parent ? `${parent}.${step}` : String(step);
}

export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return typeof value === 'object' && value !== null ? Object.values(value).every(isBlank) : (value ?? '') === '';
}

function readList(field: Field & { kind: 'list' }, input: unknown, path: string, problems: Problem[]): unknown[] {
  const rows: unknown[] = Array.isArray(input) ? input : [];
  if (rows.length < field.fewest) problems.push({ field: path, code: 'too_few', value: field.fewest });
  if (rows.length > field.most) problems.push({ field: path, code: 'too_many', value: field.most });
  return rows.slice(0, field.most).map((row, index) => readField(field.of, row, pathTo(path, index), problems));
}

function readField(field: Field, input: unknown, path: string, problems: Problem[]): unknown {
  const fault = (code: string, value?: number): undefined => void problems.push({ field: path, code, value });
  if ((field.optional || field.kind === 'language') && isBlank(input)) return undefined;
  if (field.kind === 'list') return readList(field, input, path, problems);
  if ('fields' in field) return readFields(field.fields, input, problems, path);
  if (isBlank(input)) return fault('required');
  if (field.kind === 'choice') return field.choices.includes(input as string) ? input : fault('invalid');
  if (field.kind === 'number') return Number.isSafeInteger(input) ? input : fault('not_whole');
  if (typeof input !== 'string') return fault('invalid');
  const line = input.replace(/[\p{Cc}\p{Cs}]+/gu, ' ').trim();
  if (line === '') return fault('required');
  if ('longest' in field && line.length > field.longest) return fault('too_long', field.longest);
  return field.kind === 'rich' ? parseMarkup(line) : line;
}

/** The declared fields of what a form sent, tidied, and nothing else of it. Each fault adds a problem. */
export function readFields(fields: readonly Field[], input: unknown, problems: Problem[], path = ''): Json {
  const values = fields.map((field) => [
    field.name,
    readField(field, (input as Json | undefined)?.[field.name], pathTo(path, field.name), problems),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Json;
}

/** What a form shows of an object. */
export function formValues(fields: readonly Field[], item: Json): Json {
  const present = fields.filter(({ name }) => name in item);
  return Object.fromEntries(
    present.map(({ name, kind }) => [name, kind === 'rich' ? printMarkup(item[name] as RichText) : item[name]]),
  );
}

export function schemaProblems(schema: z.ZodMiniType, value: unknown): Problem[] {
  return (schema.safeParse(value).error?.issues ?? []).map((issue) => {
    const field = issue.path.join('.');
    if (issue.code === 'too_big' && issue.origin === 'string')
      return { field, code: 'too_long', value: Number(issue.maximum) };
    return { field, code: ['too_big', 'too_small', 'custom'].includes(issue.code) ? 'out_of_range' : 'invalid' };
  });
}

/** A line each, as in `vi.prompt: too_long 90`, for a refusal's detail. */
export function printProblems(problems: readonly Problem[]): string {
  return problems.map(({ field, code, value = '' }) => `${field}: ${code} ${value}`.trimEnd()).join('\n');
}

export function parseProblems(detail: string): Problem[] {
  return [...detail.matchAll(/^([\w.]*): (\w+) ?(.*)$/gm)].map(([, field = '', code = '', value]) => ({
    field,
    code,
    value,
  }));
}
