import { Option } from 'commander';
import envPaths from 'env-paths';
import { IS_CHECKOUT } from '#content/package-root.ts';
import { databasePlace, makeDataFolder, secretIn } from '#server/data-folder.ts';
import type { Database, Opening } from '#server/database/database.ts';
import { readSettings, type Settings } from '#server/settings.ts';
import { CommandFailure, EXIT_WRONG_USE, systemCause } from './failure.ts';

/** An installed command is run from anywhere, and must find the same accounts each time. */
const USUAL_FOLDER = IS_CHECKOUT ? 'data' : envPaths('deckade', { suffix: '' }).data;

export function dataOption(): Option {
  return new Option('--data <DIR>', "the server's data folder").env('DECKADE_DATA').default(USUAL_FOLDER);
}

function secretOf(folder: string, settings: Settings): string {
  try {
    makeDataFolder(folder);
    return settings.SECRET ?? secretIn(folder);
  } catch (error) {
    throw new CommandFailure(`Cannot use ${folder} as the data folder: ${systemCause(error)}.`);
  }
}

export function settingsOfServer(): Settings {
  const read = readSettings(process.env);
  if (!read.ok) throw new CommandFailure(`A setting is wrong. ${read.detail}.`, EXIT_WRONG_USE);
  return read.value;
}

/** Never the address, which may hold a password. */
export function nameOfDatabase(folder: string, settings: Settings): string {
  return `the database ${settings.DATABASE_URL ? 'that DATABASE_URL names' : databasePlace(folder, settings)}`;
}

export async function openServerDatabase(folder: string, settings: Settings, opening?: Opening): Promise<Database> {
  const { openDatabase } = await import('#server/database/database.ts');
  try {
    return await openDatabase(databasePlace(folder, settings), opening);
  } catch (error) {
    throw new CommandFailure(`Cannot open ${nameOfDatabase(folder, settings)}: ${systemCause(error)}.`);
  }
}

/** The settings from the environment, and the database and the secret that they and the data folder give. */
export async function openServerData(folder: string): Promise<{ db: Database; settings: Settings; secret: string }> {
  const settings = settingsOfServer();
  const secret = secretOf(folder, settings);
  return { db: await openServerDatabase(folder, settings), settings, secret };
}
