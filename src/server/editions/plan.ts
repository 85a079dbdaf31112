import type { Change } from '#api/editions.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { ContentSource } from '#games/authoring.ts';
import {
  HEAD,
  overlay,
  placedInPlay,
  shortfallOf,
  withFields,
  type Edit,
  type EditedSubject,
  type Entry,
} from '#games/bank-edits.ts';
import { printProblems, readFields, schemaProblems, type Json, type Problem } from '#games/bank-fields.ts';
import type { Bank } from '#games/bank.ts';
import { ADDED_PREFIX, hashOf, inEditOrder, versionOf, versionOfAll } from './edits.ts';

export type EditRefusal = 'not_found' | 'edited_meanwhile' | 'breaks_rules';

/** A bank as it stands, and the number of the edition that a change would make. */
export interface Scene {
  bank: Bank;
  disk: ContentSource;
  subjects: readonly EditedSubject[];
  version: number;
}

/** The edits to drop, of one question or of a whole subject, and the one that takes their place. */
export interface Plan {
  subject: string;
  item?: string;
  edit?: Edit;
}

export interface Request {
  subject: string;
  item: string;
  basedOn: string;
  change: Change;
}

const broken = (problems: readonly Problem[]): Result<never, 'breaks_rules'> =>
  refuse('breaks_rules', printProblems(problems));

export const entryIn = (subject: EditedSubject | undefined, item: string): Entry | undefined =>
  item === HEAD ? subject?.head : subject?.items.find(({ id }) => id === item);

export function canCreate(
  bank: Bank,
  found: EditedSubject | undefined,
  { subject, item }: Pick<Request, 'subject' | 'item'>,
): boolean {
  if (item === HEAD) return Boolean(bank.subjectForm) && subject.startsWith(ADDED_PREFIX) && !subject.includes('/');
  return Boolean(found && bank.canAdd) && item.startsWith(ADDED_PREFIX);
}

function lastShownProblems({ subjects }: Scene, id: string): Problem[] {
  return subjects.some((other) => other.id !== id && !other.head.retired) ? [] : [{ field: '', code: 'last_shown' }];
}

function headProblems({ disk }: Scene, { icon, name }: Json): Problem[] {
  return [
    ...(Object.keys(name as Json).length > 0 ? [] : [{ field: 'name', code: 'no_language' }]),
    ...(disk.icon(icon as string) ? [] : [{ field: 'icon', code: 'invalid' }]),
  ];
}

/** What is wrong with the subject once that edit has taken the place of the item's. */
function problemsAfter(scene: Scene, { subject: id, item, change }: Request, edit: Edit | undefined): Problem[] {
  const { bank, disk, subjects } = scene;
  const before = subjects.find((subject) => subject.id === id);
  const kept = (before ? [before.head, ...before.items] : []).flatMap((entry) =>
    entry.edit && entry.id !== item && !entry.setAside ? entry.edit : [],
  );
  const after = overlay(bank, disk, id, inEditOrder(edit ? [...kept, edit] : kept));
  if (!after) return lastShownProblems(scene, id);
  const entry = entryIn(after, item);
  const problems: Problem[] = [];
  if (item === HEAD) {
    problems.push(
      ...headProblems(scene, after.head.value),
      ...(after.head.retired ? lastShownProblems(scene, id) : []),
    );
  } else if (entry && (!entry.retired || change.type === 'save')) {
    const others = placedInPlay(subjects).filter((other) => other.subject !== id || other.id !== item);
    problems.push(
      ...(entry.setAside
        ? [{ field: '', code: 'invalid' }]
        : bank.problemsOf({ subject: id, item: entry.value }, others)),
    );
  }
  // A theme that an upgrade has left too short is hidden already, and must be open to mending.
  const shortfall = (item === HEAD || !before?.head.retired) && shortfallOf(bank, after);
  return shortfall ? [...problems, shortfall] : problems;
}

function editFor(
  { bank, version }: Scene,
  { subject, item, change }: Request,
  entry?: Entry,
): Result<Edit | undefined, EditRefusal> {
  const form = item === HEAD ? bank.subjectForm : bank;
  if (!form) return refuse('not_found');
  if (change.type === 'revert') return ok(undefined);
  if (change.type !== 'save') {
    const edit = { ...entry?.edit, subject, item, version, retired: change.type === 'retire' };
    return ok(edit.retired || edit.value ? edit : undefined);
  }
  const problems: Problem[] = [];
  const value = readFields(form.fields, change.value, problems);
  const base = entry?.builtIn ?? (item === HEAD ? bank.subjectForm?.blank(subject) : undefined) ?? { id: item };
  if (problems.length === 0) problems.push(...schemaProblems(form.schema, withFields(form.fields, base, value)));
  if (problems.length > 0) return broken(problems);
  // A new theme has no questions yet, so it starts hidden.
  const retired = entry ? (item === HEAD ? entry.retired : Boolean(entry.edit?.retired)) : item === HEAD;
  return ok({ subject, item, version, value, retired, base: entry?.builtIn && hashOf(entry.builtIn) });
}

export function planChange(scene: Scene, request: Request): Result<Plan, EditRefusal> {
  const { subject, item, basedOn, change } = request;
  const found = scene.subjects.find(({ id }) => id === subject);
  const entry = entryIn(found, item);
  if (!entry && !(change.type === 'save' && canCreate(scene.bank, found, request))) return refuse('not_found');
  if (basedOn !== versionOf(entry)) return refuse('edited_meanwhile');
  // The questions of an added theme go with it, which `planRevert` sees to.
  if (item === HEAD && change.type === 'revert' && !entry?.builtIn) return refuse('not_found');
  const edit = editFor(scene, request, entry);
  if (!edit.ok) return edit;
  const problems = problemsAfter(scene, request, edit.value);
  return problems.length > 0 ? broken(problems) : ok({ subject, item, edit: edit.value });
}

export function planRevert(
  scene: Scene,
  { subject, basedOn }: Pick<Request, 'subject' | 'basedOn'>,
): Result<Plan, EditRefusal> {
  const found = scene.subjects.find(({ id }) => id === subject);
  if (!found) return refuse('not_found');
  if (basedOn !== versionOfAll(found)) return refuse('edited_meanwhile');
  const problems = found.head.builtIn ? [] : lastShownProblems(scene, subject);
  return problems.length > 0 ? broken(problems) : ok({ subject });
}
