import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { WEB_ROOT } from '#content/package-root.ts';
import { CommandFailure, oneLine, systemCause } from './failure.ts';

/** A static host sends no policy of ours. It is the server's, but the player may name any server to connect to. */
const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self' http: https: ws: wss:",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

interface Flags {
  base: string;
  server?: string;
}

function parseBase(text: string): string {
  const folders = text.split('/').filter(Boolean);
  if (folders.every((folder) => /^[\w~-][\w.~-]*$/.test(folder))) return ['', ...folders, ''].join('/');
  throw new InvalidArgumentError('It must be a path such as /deckade/, of Latin letters, digits, dots, - and _.');
}

function parseServer(text: string): string {
  if (/^https?:\/\/[\w.:[\]-]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('It must be an address such as https://deckade.example.org, with no path.');
}

function pageFor(page: string, { base, server = '' }: Flags): string {
  const marks = [
    `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`,
    `<meta name="deckade-server" content="${server}" />`,
  ];
  return page.replace(/ (href|src)="\.?\//g, ` $1="${base}`).replace('<title>', `${marks.join('\n    ')}\n    <title>`);
}

/** As Workbox names a file's version. */
const revisionOf = (text: string): string => createHash('md5').update(text).digest('hex');

function writeSite(folder: string, flags: Flags): void {
  // Only our own server uses the compressed copies, and Android's build takes them for duplicates.
  cpSync(WEB_ROOT, folder, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const [built, worker] = ['index.html', 'sw.js'].map((name) => readFileSync(join(WEB_ROOT, name), 'utf8')) as [
    string,
    string,
  ];
  const page = pageFor(built, flags);
  const files = {
    'index.html': page,
    // What a static host sends for a screen's address.
    '404.html': page,
    '.nojekyll': '',
    // Otherwise a device would keep its cached page when only the flags have changed.
    'sw.js': worker.replace(revisionOf(built), revisionOf(page)),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

function exportSite(folder: string, flags: Flags): void {
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error('it is not empty');
    writeSite(folder, flags);
  } catch (error) {
    throw new CommandFailure(`Cannot export to ${folder}: ${systemCause(error)}.`);
  }
  console.log(oneLine(`Wrote the app to ${folder}. Serve it at ${flags.base}, with 404.html for unknown addresses.`));
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write the app as plain files, for a static host')
    .argument('<DIR>', 'a new or empty folder')
    .option('--base <PATH>', 'the path at which the host serves the folder', parseBase, '/')
    .option('--server <URL>', 'the Deckade server that the app uses until a player chooses another', parseServer)
    .action(exportSite);
}
