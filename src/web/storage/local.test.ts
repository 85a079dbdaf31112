import { afterEach, expect, test, vi } from 'vitest';
import { readJson, readText, writeJson } from './local.ts';

function storageWith(entries) {
  const stored = new Map(Object.entries(entries));
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  return stored;
}

const positives = (numbers) => numbers.filter((number) => number > 0);

afterEach(() => vi.unstubAllGlobals());

test('what is missing, cut short or of another shape reads as nothing', () => {
  storageWith({ sound: '[1,-2]', cut: '[1,', other: '{}' });
  const read = ['sound', 'missing', 'cut', 'other'].map((key) => readJson(key, positives));
  expect(read).toEqual([[1], undefined, undefined, undefined]);
});

test('writing undefined removes the key', () => {
  const stored = storageWith({ old: '1' });
  expect([writeJson('new', { a: 1 }), writeJson('old', undefined)]).toEqual([true, true]);
  expect([...stored]).toEqual([['new', '{"a":1}']]);
});

test('without storage a write says that it failed, and a read finds nothing', () => {
  vi.stubGlobal('localStorage', undefined);
  expect([writeJson('key', 1), readText('key')]).toEqual([false, undefined]);
});
