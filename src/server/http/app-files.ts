import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { sha256 } from '../ids.ts';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export interface AppFile {
  bytes: Buffer;
  headers: { 'content-type': string; etag: string; 'content-encoding'?: 'gzip' };
}

export type AppFiles = (path: string, takesGzip: boolean) => Promise<AppFile | undefined>;

/**
 * The built app's files by their paths, each kept in memory once it is asked for: every phone of a class fetches
 * hundreds of them at once. Only names that were listed are ever opened.
 */
export function appFilesIn(root: string): AppFiles {
  const kept = new Map<string, AppFile>();
  let listed = new Set<string>();
  let builtAt: number | undefined;

  function followBuild(): void {
    const changedAt = statSync(root, { throwIfNoEntry: false })?.mtimeMs;
    if (changedAt === builtAt) return;
    const names = changedAt === undefined ? [] : readdirSync(root, { recursive: true, encoding: 'utf8' });
    [listed, builtAt] = [new Set(names.map((name) => `/${name.replaceAll(sep, '/')}`)), changedAt];
    kept.clear();
  }

  return async (path, takesGzip) => {
    followBuild();
    const type = TYPES[extname(path)];
    if (!type || !listed.has(path)) return undefined;
    const name = takesGzip && listed.has(`${path}.gz`) ? `${path}.gz` : path;
    if (kept.has(name)) return kept.get(name);
    // A new build may have replaced it.
    const bytes = await readFile(join(root, name)).catch(() => undefined);
    if (!bytes) return undefined;
    const headers = { 'content-type': type, etag: `"${sha256(bytes).slice(0, 32)}"` };
    kept.set(name, { bytes, headers: name === path ? headers : { ...headers, 'content-encoding': 'gzip' } });
    return kept.get(name);
  };
}
