import { expect, test, vi } from 'vitest';

const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (...entry) => stored.set(...entry),
});
vi.mock('./session.ts', () => ({}));

async function aliasOnNewPage() {
  vi.resetModules();
  return (await import('./own-alias.ts')).firstAlias();
}

test('a guest has an alias without a server, and the same one on the next visit', async () => {
  const alias = await aliasOnNewPage();
  expect(alias).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ [1-5]\d$/);
  expect(await aliasOnNewPage()).toBe(alias);
});
