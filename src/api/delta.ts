/**
 * How a JSON value differs from an earlier one, in few bytes.
 * - A primitive is itself.
 * - An object lists the keys that changed: a new one after a "+", and any other cut as short as still tells it from
 *   the earlier object's other keys. `[]` removes a key.
 * - `[0, …]` is a list, each element against the earlier one in its place.
 * - Any other list is a path: the value is found there in a source that both sides have.
 */
export type Delta = string | number | boolean | null | Delta[] | { [key: string]: Delta };

type Fields = Record<string, unknown>;

const LIST = 0;
const NEW_KEY = '+';
const NO_FIELDS: Fields = {};
const NO_ELEMENTS: readonly unknown[] = [];
/** A path to anything shorter would save nothing. */
const SHORTEST_SHARED_TEXT = 24;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isWorthSharing(value: unknown): boolean {
  if (typeof value === 'string') return value.length >= SHORTEST_SHARED_TEXT;
  return Array.isArray(value) ? typeof value[0] === 'object' : isFields(value);
}

/** Looks two levels deep. Rules never copy what they leave alone, so identity finds it. */
function pathTo(value: unknown, source: unknown): string[] | undefined {
  for (const key in source as Fields) {
    const part = (source as Fields)[key];
    if (part === value) return [key];
    if (typeof part !== 'object') continue;
    if (Array.isArray(part)) {
      const index = part.indexOf(value);
      if (index !== -1) return [key, String(index)];
    } else for (const inner in part) if ((part as Fields)[inner] === value) return [key, inner];
  }
  return undefined;
}

function listDelta(before: unknown, after: readonly unknown[], source: unknown): Delta | undefined {
  const earlier: readonly unknown[] = Array.isArray(before) ? before : NO_ELEMENTS;
  let isChanged = earlier !== before || earlier.length !== after.length;
  if (after.length === 0) return isChanged ? [LIST] : undefined;
  const changes: Delta[] = [LIST];
  for (let index = 0; index < after.length; index++) {
    const element = after[index] ?? null;
    const change = difference(earlier[index], element, source);
    isChanged ||= change !== undefined;
    if (change !== undefined) changes.push(change);
    // An empty object leaves its element as it was.
    else changes.push(isFields(element) ? {} : (difference(undefined, element, source) as Delta));
  }
  return isChanged ? changes : undefined;
}

function shortKey(fields: Fields, key: string): string {
  if (fields[key] === undefined) return NEW_KEY + key;
  let shared = 0;
  for (const other in fields) {
    if (other[0] !== key[0] || other === key || fields[other] === undefined) continue;
    let length = 0;
    while (length < key.length && key[length] === other[length]) length++;
    if (length > shared) shared = length;
  }
  return key.slice(0, shared + 1);
}

function fullKey(fields: Fields, short: string): string {
  if (short.startsWith(NEW_KEY)) return short.slice(NEW_KEY.length);
  return Object.hasOwn(fields, short) ? short : (Object.keys(fields).find((key) => key.startsWith(short)) ?? short);
}

function fieldsDelta(before: unknown, after: Fields, source: unknown): Delta | undefined {
  const earlier = isFields(before) ? before : NO_FIELDS;
  let changes: Record<string, Delta> | undefined = earlier === before ? undefined : {};
  for (const key in after) {
    const change = after[key] === undefined ? undefined : difference(earlier[key], after[key], source);
    if (change !== undefined) (changes ??= {})[shortKey(earlier, key)] = change;
  }
  for (const key in earlier) {
    if (earlier[key] !== undefined && after[key] === undefined) (changes ??= {})[shortKey(earlier, key)] = [];
  }
  return changes;
}

/** Undefined when nothing changed. */
function difference(before: unknown, after: unknown, source: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (typeof after === 'number' || typeof after === 'boolean') return after;
  // An object that has only changed is seldom found whole, and looking costs more than all the rest.
  if (isFields(before) && isFields(after)) return fieldsDelta(before, after, source);
  const path = isWorthSharing(after) ? pathTo(after, source) : undefined;
  if (path) return path;
  if (Array.isArray(after)) return listDelta(before, after, source);
  return isFields(after) ? fieldsDelta(before, after, source) : (after as Delta);
}

export function deltaOf(before: unknown, after: unknown, source: unknown = before): Delta | undefined {
  return difference(before, after, source);
}

export function applyDelta(before: unknown, delta: Delta | undefined, source: unknown = before): unknown {
  if (delta === undefined) return before;
  if (Array.isArray(delta)) {
    const earlier: unknown[] = Array.isArray(before) ? before : [];
    if (delta[0] === LIST) return delta.slice(1).map((change, index) => applyDelta(earlier[index], change, source));
    return delta.length === 0 ? undefined : delta.reduce((part, key) => (part as Fields)[key as string], source);
  }
  if (!isFields(delta)) return delta;
  const earlier = isFields(before) ? before : NO_FIELDS;
  const after = { ...earlier };
  for (const [short, change] of Object.entries(delta)) {
    const key = fullKey(earlier, short);
    after[key] = applyDelta(earlier[key], change, source);
    if (after[key] === undefined) delete after[key];
  }
  return after;
}
