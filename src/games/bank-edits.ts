import { groupBy } from '#core/lists.ts';
import type { ContentSource } from './authoring.ts';
import type { Field, Json, Problem } from './bank-fields.ts';
import type { Bank, Placed } from './bank.ts';

/** In place of a question's id: the subject's own fields. To retire it is to hide the subject. */
export const HEAD = '_';

/** An admin's change to one question, which lies over whatever version of it is built in. */
export interface Edit {
  subject: string;
  item: string;
  /** The form's fields. Missing if the question was only retired. */
  value?: Json;
  retired: boolean;
  /** The hash of the built-in question when `value` was written. Missing for one that an admin added. */
  base?: string;
  /** The number of the edition that it made. */
  version: number;
}

export interface Entry {
  id: string;
  /** As it is played, or would be if it were not retired. */
  value: Json;
  retired: boolean;
  builtIn?: Json;
  edit?: Edit;
  /** The edit no longer fits the built-in content, which is played in its place. */
  setAside?: true;
}

export interface EditedSubject {
  id: string;
  head: Entry;
  items: Entry[];
}

export function withFields(fields: readonly Field[], item: Json, value: Json): Json {
  const kept = Object.entries(item).filter(([key]) => !fields.some(({ name }) => name === key));
  return { ...Object.fromEntries(kept), ...value };
}

function entryOf(form: Pick<Bank, 'fields' | 'schema'>, id: string, base: Json, edit?: Edit): Entry {
  const value = edit?.value ? withFields(form.fields, base, edit.value) : base;
  const entry = { id, edit, retired: edit?.retired ?? false };
  if (value === base || form.schema.safeParse(value).success) return { ...entry, value };
  return { ...entry, value: base, setAside: true };
}

function itemsOf(bank: Bank, builtIn: readonly Json[], edits: readonly Edit[]): Entry[] {
  const byId = new Map(edits.map((edit) => [edit.item, edit]));
  const own = builtIn.map((item) => ({
    ...entryOf(bank, bank.idOf(item), item, byId.get(bank.idOf(item))),
    builtIn: item,
  }));
  // An edit of a question that a later version dropped has a base, and goes with the question.
  const added = edits
    .filter(({ item, value, base }) => item !== HEAD && value && !base && !own.some(({ id }) => id === item))
    .map((edit): Entry => {
      const entry = entryOf(bank, edit.item, { id: edit.item }, edit);
      return entry.setAside ? { ...entry, value: edit.value ?? {}, retired: true } : entry;
    });
  return [...own, ...added];
}

export const inPlay = (items: readonly Entry[]): Json[] =>
  items.flatMap(({ retired, value }) => (retired ? [] : [value]));

/** Keeps the edits, oldest first, that leave enough to play. A later version may have fewer questions to spare. */
function playableItems(bank: Bank, builtIn: readonly Json[], edits: readonly Edit[]): Entry[] {
  const kept: Edit[] = [];
  const setAside = new Map<string, Edit>();
  for (const edit of edits.toSorted((a, b) => a.version - b.version)) {
    if (bank.shortfall(inPlay(itemsOf(bank, builtIn, [...kept, edit])))) setAside.set(edit.item, edit);
    else kept.push(edit);
  }
  return itemsOf(bank, builtIn, kept).map((entry) =>
    setAside.has(entry.id) ? { ...entry, edit: setAside.get(entry.id), setAside: true } : entry,
  );
}

/** A subject with these edits of it, whether or not they leave enough to play. */
export function overlay(
  bank: Bank,
  disk: ContentSource,
  id: string,
  edits: readonly Edit[],
): EditedSubject | undefined {
  const text = disk.read(bank.pathOf(id));
  const headEdit = edits.find(({ item }) => item === HEAD);
  const { subjectForm } = bank;
  const isAdded = subjectForm && headEdit?.value && !headEdit.base;
  if (text === undefined && !isAdded) return undefined;
  const { [bank.listKey]: list = [], ...base } = (text ? JSON.parse(text) : (subjectForm?.blank(id) ?? {})) as Json;
  const head = subjectForm ? entryOf(subjectForm, HEAD, base, headEdit) : { id: HEAD, value: base, retired: false };
  return { id, head: text ? { ...head, builtIn: base } : head, items: itemsOf(bank, list as Json[], edits) };
}

export function shortfallOf(bank: Bank, { head, items }: EditedSubject): Problem | undefined {
  return head.retired ? undefined : bank.shortfall(inPlay(items));
}

/** A subject as it is played. */
export function readSubject(
  bank: Bank,
  disk: ContentSource,
  id: string,
  edits: readonly Edit[],
): EditedSubject | undefined {
  const subject = overlay(bank, disk, id, edits);
  if (!subject || edits.length === 0) return subject;
  const { head, items } = subject;
  const isShort = Boolean(shortfallOf(bank, subject));
  if (!head.builtIn) return isShort || head.setAside ? { ...subject, head: { ...head, retired: true } } : subject;
  const builtIn = items.flatMap((item) => (item.builtIn ? [item.builtIn] : []));
  return isShort ? { ...subject, items: playableItems(bank, builtIn, edits) } : subject;
}

/** Every subject, the hidden ones too. */
export function readBank(bank: Bank, disk: ContentSource, edits: readonly Edit[]): EditedSubject[] {
  const bySubject = groupBy(edits, ({ subject }) => subject);
  return [...new Set([...bank.subjects(disk), ...bySubject.keys()])].flatMap(
    (id) => readSubject(bank, disk, id, bySubject.get(id) ?? []) ?? [],
  );
}

export function placedInPlay(subjects: readonly EditedSubject[]): (Placed<Json> & { id: string; place: number })[] {
  return subjects.flatMap(({ id: subject, items }) =>
    items.flatMap(({ id, value: item, retired }, index) => (retired ? [] : { subject, id, item, place: index + 1 })),
  );
}

function listOf(bank: Bank, { id, items }: EditedSubject, everyOther: () => ReturnType<typeof placedInPlay>): Json[] {
  if (!bank.standIn) return inPlay(items);
  const neighbours = inPlay(items);
  return items.map(({ retired, value }) => {
    const standIn = retired && bank.standIn?.({ subject: id, item: value }, neighbours, everyOther());
    if (standIn) neighbours.push(standIn);
    return standIn || value;
  });
}

/** The authored content with a bank's edits in it, for the game to read, publish and check as it does the disk's. */
export function editedSource(bank: Bank, disk: ContentSource, edits: readonly Edit[]): ContentSource {
  let others: ReturnType<typeof placedInPlay> | undefined;
  const everyOther = (): ReturnType<typeof placedInPlay> => (others ??= placedInPlay(readBank(bank, disk, edits)));
  const files = new Map<string, string | undefined>();
  for (const [id, own] of groupBy(edits, ({ subject }) => subject)) {
    const subject = readSubject(bank, disk, id, own);
    if (!subject) continue;
    const file = { ...subject.head.value, [bank.listKey]: listOf(bank, subject, everyOther) };
    files.set(bank.pathOf(id), subject.head.retired ? undefined : JSON.stringify(file));
  }
  return {
    icon: disk.icon,
    read: (path) => (files.has(path) ? files.get(path) : disk.read(path)),
    list(folder) {
      const names = new Set(disk.list(folder));
      for (const [path, text] of files) {
        const name = path.slice(folder.length + 1);
        if (!path.startsWith(`${folder}/`) || name.includes('/')) continue;
        if (text === undefined) names.delete(name);
        else names.add(name);
      }
      return [...names].toSorted();
    },
  };
}
