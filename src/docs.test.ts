import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '#content/package-root.ts';

const README = join(PACKAGE_ROOT, 'README.md');
const DOCS = join(PACKAGE_ROOT, 'docs');
const PAGES = [README, ...readdirSync(DOCS).flatMap((name) => (name.endsWith('.md') ? join(DOCS, name) : []))];

const nameOf = (path) => relative(PACKAGE_ROOT, path);
const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  const withoutCode = proseOf(page).replace(/`[^`\n]*`/g, '');
  return [...withoutCode.matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([written, path, anchor]) => ({
    place: `${nameOf(page)}: ${written}`,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test('every relative link leads to a file, and every anchor to a heading', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ target, anchor }) => !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ place }) => place)).toEqual([]);
});

test('every page can be reached from the README', () => {
  const reached = new Set([README]);
  for (const page of reached) for (const { target } of linksOf(page)) if (PAGES.includes(target)) reached.add(target);
  expect(PAGES.filter((page) => !reached.has(page)).map(nameOf)).toEqual([]);
});
