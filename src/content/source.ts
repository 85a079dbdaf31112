import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ContentSource } from '#games/authoring.ts';
import { PACKAGE_ROOT } from './package-root.ts';

type IconSet = { icons: Record<string, { body: string }> };

const require = createRequire(import.meta.url);
/** Held weakly: the set takes megabytes, and a server needs it only while it publishes an edit. */
let iconSet: WeakRef<IconSet['icons']> | undefined;

export function allIcons(): IconSet['icons'] {
  const known = iconSet?.deref();
  if (known) return known;
  const { icons } = JSON.parse(readFileSync(require.resolve('@iconify-json/game-icons/icons.json'), 'utf8')) as IconSet;
  iconSet = new WeakRef(icons);
  return icons;
}

function icon(name: string): string | undefined {
  const icons = allIcons();
  return Object.hasOwn(icons, name) ? icons[name]?.body : undefined;
}

/** The authored content on disk. */
export function contentOnDisk(root: string = join(PACKAGE_ROOT, 'content')): ContentSource {
  return {
    list: (folder) => (existsSync(join(root, folder)) ? readdirSync(join(root, folder)).toSorted() : []),
    read: (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined),
    icon,
  };
}
