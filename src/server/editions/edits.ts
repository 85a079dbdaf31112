import type { QuestionState } from '#api/editions.ts';
import { contentOnDisk } from '#content/source.ts';
import { canonicalJson } from '#core/hash.ts';
import { compareText } from '#core/lists.ts';
import { readSubject, type Edit, type EditedSubject, type Entry } from '#games/bank-edits.ts';
import type { Json } from '#games/bank-fields.ts';
import type { Bank } from '#games/bank.ts';
import type { Database } from '../database/database.ts';
import { sha256 } from '../ids.ts';

/** Starts the id of whatever an admin adds, so that no later built-in id can clash with it. */
export const ADDED_PREFIX = 'own-';

export const hashOf = (value: unknown): string => sha256(canonicalJson(value));

/** The number of each bank that was ever edited. Read it before the edits, which are then at least as new. */
export async function editionNumbers(db: Database): Promise<Map<string, number>> {
  const rows = await db.selectFrom('editions').selectAll().execute();
  return new Map(rows.map(({ bank, number }) => [bank, number]));
}

/** Not by the database's collation: the order of added questions is part of the content's hash. */
export const inEditOrder = (edits: readonly Edit[]): Edit[] =>
  edits.toSorted((a, b) => compareText(a.subject, b.subject) || compareText(a.item, b.item));

export async function editsOf(db: Database, bank: string, subjectId?: string): Promise<Edit[]> {
  const all = db.selectFrom('contentEdits').selectAll().where('bank', '=', bank);
  const rows = await (subjectId === undefined ? all : all.where('subject', '=', subjectId)).execute();
  return inEditOrder(
    rows.map(({ subject, item, value, retired, base, version }) => ({
      subject,
      item,
      value: value === null ? undefined : (JSON.parse(value) as Json),
      retired: retired === 1,
      base: base ?? undefined,
      version,
    })),
  );
}

export async function findSubject(db: Database, bank: Bank, id: string): Promise<EditedSubject | undefined> {
  const disk = contentOnDisk();
  if (!id.startsWith(ADDED_PREFIX) && !bank.subjects(disk).includes(id)) return undefined;
  return readSubject(bank, disk, id, await editsOf(db, bank.id, id));
}

export function stateOf({ retired, builtIn, edit, setAside }: Entry): QuestionState {
  const hasChanged = builtIn && edit?.base && edit.base !== hashOf(builtIn);
  return {
    standing: builtIn ? (edit?.value ? 'edited' : 'built-in') : 'added',
    retired,
    upgrade: setAside ? 'set-aside' : hasChanged ? 'built-in-changed' : undefined,
  };
}

export const versionOf = (entry: Entry | undefined): string => (entry ? String(entry.edit?.version ?? 0) : '');

export const editsIn = ({ head, items }: EditedSubject): Edit[] => [head, ...items].flatMap(({ edit }) => edit ?? []);

export const versionOfAll = (subject: EditedSubject): string => hashOf(editsIn(subject).map(({ version }) => version));
