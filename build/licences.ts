import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../src/content/package-root.ts';

const BROWSER_FOLDERS = ['core', 'decks', 'games', 'study', 'progress', 'api', 'web'];
const IMPORTED_PACKAGE = /(?:\bfrom |\bimport[ (])'((?:@[\w.-]+\/)?\w[\w.-]*)[/']/g;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

function importedPackages(): string[] {
  return BROWSER_FOLDERS.map((name) => join(PACKAGE_ROOT, 'src', name)).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(tsx?|css)$/.test(path) && !/\.test\.|\btesting\b/.test(path))
      .flatMap((path) => [...readFileSync(join(folder, path), 'utf8').matchAll(IMPORTED_PACKAGE)])
      .flatMap(([, name]) => name ?? []),
  );
}

/** As Node finds it. `require.resolve` would not do, since a package may hide its package.json. */
function folderOf(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`The package ${name} is not installed`);
  return folderOf(name, dirname(from));
}

/** Read from the source's imports, since Vite's own list leaves out what workers and style sheets import. */
export function licencesText(): string {
  const notices = new Map<string, string>();
  function add(name: string, from: string): void {
    const folder = folderOf(name, from);
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
    const heading = `## ${manifest.name} ${manifest.version} (${manifest.license ?? 'see below'})`;
    if (notices.has(heading) || name.startsWith('@types/')) return;
    const file = readdirSync(folder).find((entry) => /^(un)?licen[cs]e/i.test(entry));
    notices.set(heading, file ? readFileSync(join(folder, file), 'utf8').trim() : '');
    for (const needed of Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })) {
      if (!manifest.peerDependenciesMeta?.[needed]?.optional) add(needed, folder);
    }
  }
  for (const name of importedPackages()) add(name, PACKAGE_ROOT);
  const sections = [...notices].map(([heading, notice]) => `${heading}\n\n${notice}`).toSorted();
  return `# The libraries and fonts in Deckade's app, and those that they depend on\n\n${sections.join('\n\n')}\n`;
}
