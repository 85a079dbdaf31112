// Writes the samples that need no browser into FREEZE_INTO. `npm run freeze` runs it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { writeDeck } from '#decks/formats/write-deck.ts';
import { startProvider } from '#server/accounts/testing/openid-provider.ts';
import { backUp } from '#server/backup/back-up.ts';
import { openDatabase } from '#server/database/database.ts';
import { startPushService } from '#server/push/testing/push-service.ts';
import { startModel } from '#server/questions/testing/model.ts';
import { describedRoutes } from '#server/testing/routes.ts';
import { everyRow } from '#server/testing/rows.ts';
import { scratchFolder, testServer } from '#server/testing/server.ts';
import { describeCommands, describeInputs, hearSockets } from './interfaces.ts';
import { DECK, MEDIA, REVIEWS } from './sample-deck.ts';
import { fill } from './scene.ts';

const write = (name, content) => writeFileSync(join(process.env.FREEZE_INTO, name), content);

function writeByLine(name, entries) {
  const lines = Object.entries(entries).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  write(name, `{\n${lines.join(',\n')}\n}\n`);
}

function dump(sqlite) {
  const parts = sqlite.prepare('select type, name, sql from sqlite_master where sql is not null order by rowid').all();
  return parts.flatMap(({ type, name, sql }) => {
    if (type !== 'table') return [`${sql};`];
    const values = sqlite.pragma(`table_info("${name}")`).map((column) => `quote("${column.name}")`);
    const rows = sqlite
      .prepare(`select ${values.join(" || ',' || ")} from "${name}"`)
      .pluck()
      .all();
    return [`${sql};`, ...rows.map((row) => `INSERT INTO "${name}" VALUES(${row});`)];
  });
}

/** Built-in content is megabytes, and a server puts back what no row refers to. */
async function dropUnusedContent(db) {
  const rows = (await everyRow(db, { except: ['blobs', 'builtIn'] })).join();
  const unused = (await db.selectFrom('builtIn').select('hash').execute())
    .map(({ hash }) => hash)
    .filter((hash) => !rows.includes(hash));
  for (const table of ['builtIn', 'blobs']) await db.deleteFrom(table).where('hash', 'in', unused).execute();
}

test('the deck file', () => {
  const { bytes, lost } = writeDeck(DECK, 'deck', { media: MEDIA, reviews: REVIEWS });
  expect(lost).toEqual([]);
  write('deck.deckade', bytes);
});

test('the interfaces', async () => {
  const server = await testServer();
  const routes = await describedRoutes(server);
  // Every refusal has the same body, so one route's will do.
  for (const [name, { responses }] of Object.entries(routes))
    for (const status of Object.keys(responses))
      if (status !== '200' && name !== 'POST /api/runs') delete responses[status].content;
  // The comparison does not follow references.
  expect(JSON.stringify(routes)).not.toContain('$ref');
  writeByLine('openapi.json', routes);
  writeByLine('commands.json', describeCommands());
  writeByLine('inputs.json', describeInputs());
  const { closeCodes, heard } = await hearSockets(server);
  writeByLine('sockets.json', { closeCodes, ...heard });
});

test('the database and its backup', async () => {
  const [provider, pushService, model] = [await startProvider(), await startPushService(), await startModel('genkit')];
  onTestFinished(() => [provider, pushService, model].forEach(({ stop }) => stop()));
  const settings = {
    ...provider.settings,
    ...model.settings,
    PUSH_ORIGINS: pushService.origin,
    MODEL_CALLS_PER_HOUR: '2',
  };
  const server = await testServer(settings, join(scratchFolder(), 'deckade.sqlite'));
  const keys = await fill(server, { provider, pushService });

  const [copy, backup] = ['copy', 'backup'].map((name) => join(scratchFolder(), name));
  const live = new Sqlite(server.place, { readonly: true });
  await live.backup(copy);
  live.close();
  const db = await openDatabase(copy);
  await dropUnusedContent(db);
  await backUp(db, backup);
  const filled = new Set((await everyRow(db)).map((row) => row.split(' ')[0]));
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  await db.destroy();

  const sqlite = new Sqlite(copy);
  write('database.sql', `${dump(sqlite).join('\n')}\n`);
  sqlite.close();
  write('server-backup.sqlite.gz', gzipSync(readFileSync(backup)));
  writeByLine('keys.json', { now: server.now(), ...keys });
  expect(
    tables.filter((name) => !filled.has(name)),
    'tables that scene.ts leaves empty',
  ).toEqual([]);
});
