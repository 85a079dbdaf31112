// Fails if a built package imports something that is not among its dependencies. In a checkout that goes unnoticed.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { fail } from './set-up.js';

const IMPORT = /(?:^import (?:.* from )?|\b(?:import|require(?:\$\d+)?(?:\.resolve)?)\()"((?:@[\w.-]+\/)?\w[\w:.-]*)/gm;

const [folder] = process.argv.slice(2);
const { dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const built = join(folder, 'dist', 'cli');
const imported = readdirSync(built, { recursive: true })
  .filter((name) => name.endsWith('.js'))
  .flatMap((name) => [...readFileSync(join(built, name), 'utf8').matchAll(IMPORT)].map(([, library]) => library));
const missing = [...new Set(imported)].filter((library) => !isBuiltin(library) && !(library in dependencies));

if (!imported.includes('fastify')) fail('The imports of the built command line could not be read.');
if (missing.length > 0) fail(`The command line imports ${missing.join(', ')}, which package.json's dependencies lack.`);
