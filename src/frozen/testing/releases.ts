import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '#content/package-root.ts';

/** Each folder of `frozen/`, with ways to read its files. */
export const RELEASES = readdirSync(join(PACKAGE_ROOT, 'frozen')).map((version) => {
  const path = (name) => join(PACKAGE_ROOT, 'frozen', version, name);
  const bytes = (name) => readFileSync(path(name));
  return { version, path, bytes, json: (name) => JSON.parse(bytes(name).toString()) };
});
