// Web storage may be blocked, full or damaged, and a worker has none. Nothing here throws.

type Area = 'localStorage' | 'sessionStorage';

export function readText(key: string, area: Area = 'localStorage'): string | undefined {
  try {
    return globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. Gives false if nothing could be stored. */
export function writeText(key: string, text: string | undefined, area: Area = 'localStorage'): boolean {
  try {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** `accept` gives what is fit to use of a stored value. It may throw on one of another shape, which counts as none. */
export function readJson<Value>(key: string, accept: (stored: Value) => Value | undefined): Value | undefined {
  try {
    return accept(JSON.parse(readText(key) ?? '') as Value);
  } catch {
    return undefined;
  }
}

export function writeJson(key: string, value: unknown): boolean {
  return writeText(key, JSON.stringify(value));
}
